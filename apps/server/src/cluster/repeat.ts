import { setTimeout } from 'node:timers/promises';

export const BEAT_MS = 1000;

/** Runs the work every `BEAT_MS` until the signal aborts, and never twice at once. */
export async function repeat(
  work: () => Promise<void>,
  signal: AbortSignal,
  report: (error: unknown) => void,
): Promise<void> {
  while (!signal.aborted) {
    await work().catch((error: unknown) => signal.aborted || report(error));
    await setTimeout(BEAT_MS, undefined, { signal }).catch(() => {});
  }
}
