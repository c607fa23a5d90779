/** How both ends of a connection tell a dead link from a slow one. */
export const HEARTBEAT = {
  /** Between the server's pings. It must be less than the shipped nginx's `proxy_read_timeout`. */
  intervalMs: 4000,
  /** How long the server waits for an answer, if nothing was sent ahead of the ping. */
  answerMs: 8000,
  /** How long either end waits for a whole game to arrive. */
  loadingMs: 180_000,
} as const;
