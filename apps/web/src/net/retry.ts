import { ApiError } from './call.ts';

export const FIRST_RETRY_MS = 250;
export const LONGEST_RETRY_MS = 4000;

/** Uneven, so that a restarted server does not get all its players back in the same instant. */
export function retryDelay(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
}

/** No answer came, or the game is moving to another server of a cluster. */
function isOutage(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status === 503);
}

/** Asks again for as long as an outage lasts. Any other answer ends it, a refusal too. */
export async function untilAnswered<T>(ask: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  for (let failures = 0; ; failures += 1) {
    try {
      return await ask();
    } catch (error) {
      if (signal?.aborted || !isOutage(error)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, retryDelay(failures)));
  }
}
