export const FIRST_RETRY_MS = 250;
export const LONGEST_RETRY_MS = 4000;

/** Exponential backoff with jitter, so that a restarted server's players do not all return at once. */
export function retryDelay(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
}
