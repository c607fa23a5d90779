/** How far the server's time is ahead of the process's monotonic timer. It only grows. */
let offset = 0;

/** Makes the server's time at least this from now on. */
export function advanceTo(time: number): void {
  offset = Math.max(offset, time - performance.now());
}

/**
 * The server's time, in milliseconds since 1970. It follows the machine's clock forward, as after a sleep. If that
 * clock is set back, this one runs on, so that no chess clock or delay stands still.
 */
export function now(): number {
  advanceTo(Date.now());
  return Math.round(performance.now() + offset);
}
