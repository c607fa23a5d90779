import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { HEARTBEAT, LIMITS } from '@sandtable/protocol';
import type { WebSocket } from 'ws';
import { RateLimit } from '../limits/rate-limit.ts';

/** The slowest link that is waited for: 8 kbit/s. */
const BYTES_IN_A_MS = 1;

/** How long to wait for a client that has so many bytes to read before it can answer. */
export function allowanceMs(bytesAhead: number): number {
  return Math.min(HEARTBEAT.answerMs + bytesAhead / BYTES_IN_A_MS, HEARTBEAT.loadingMs);
}

interface Ping {
  /** Only a client that has read this far can echo it. */
  readonly token: string;
  readonly allowedMs: number;
}

/**
 * Pings a WebSocket, and ends it when the answers stop. A ping travels behind all that was sent before it, so it is
 * allowed the time that those bytes would take on a slow link. Pings go on meanwhile, so that no proxy finds it idle.
 */
export function keepAlive(webSocket: WebSocket, socket: Pick<Socket, 'bytesWritten'>): void {
  const unanswered: Ping[] = [];
  let written = 0;
  // Counted in beats, so that a server that was itself held up drops nobody.
  let waitedMs = 0;

  const timer = setInterval(() => {
    const [oldest] = unanswered;
    waitedMs = oldest ? waitedMs + HEARTBEAT.intervalMs : 0;
    if (oldest && waitedMs >= oldest.allowedMs) return webSocket.terminate();

    const bytesAhead = socket.bytesWritten - written;
    written += bytesAhead;
    const token = randomUUID();
    unanswered.push({ token, allowedMs: allowanceMs(bytesAhead) });
    webSocket.ping(token);
  }, HEARTBEAT.intervalMs).unref();
  webSocket.once('close', () => clearInterval(timer));

  webSocket.on('pong', (echo) => {
    // A client may answer only the latest of several pings.
    const answered = unanswered.findIndex(({ token }) => token === echo.toString()) + 1;
    if (unanswered.splice(0, answered).length > 0) waitedMs = 0;
  });

  // `ws` answers each of the client's own pings, and would queue the answers without limit.
  const pings = new RateLimit(LIMITS.messagesInTenSeconds);
  webSocket.on('ping', () => pings.allows() || webSocket.terminate());
}
