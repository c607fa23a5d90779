import { pageUrl } from '../browser/address.ts';
import { checkRelease } from './release.ts';

/** Its message is a sentence for the player. `status` is 0 when no answer came from the server itself. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function unreachable(): ApiError {
  return new ApiError(0, 'The server cannot be reached. Check your connection and try again.');
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** No answer came to the last request. */
let isCutOff = false;

/** One request to the API: a POST if it has a body. */
export function call<T>(path: string, body?: object, signal?: AbortSignal): Promise<T> {
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  return request(path, { ...(body && post), signal });
}

export async function request<T>(path: string, init: RequestInit): Promise<T> {
  const response = await fetch(pageUrl(`/api/${path}`), init).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  const isAnswered = answer !== undefined;
  if (isAnswered && isCutOff) void checkRelease();
  isCutOff = !isAnswered;
  if (response?.ok && isAnswered) return answer;
  if (response && typeof answer?.error === 'string') throw new ApiError(response.status, answer.error);
  // The status of a proxy's own error page says nothing about the game.
  if (response && !response.ok)
    throw new ApiError(0, `The server is not answering (error ${response.status}). Try again in a moment.`);
  throw unreachable();
}
