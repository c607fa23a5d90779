import { toBase64 } from '@exodus/bytes/base64.js';
import { ApiError, unreachable } from './call.ts';

/** The picture at an address, as a data URL. `what` names it in the error. */
export async function fetchPicture(url: string, what: string): Promise<string> {
  const fail = (): Promise<never> => Promise.reject(unreachable());
  const response = await fetch(url).catch(fail);
  if (!response.ok)
    throw new ApiError(response.status, `${what} did not load: the server answered ${response.status}.`);
  const bytes = new Uint8Array(await response.arrayBuffer().catch(fail));
  return `data:${response.headers.get('content-type')};base64,${toBase64(bytes)}`;
}
