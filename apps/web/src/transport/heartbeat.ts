// Detects a connection that has died silently, which the browser does not report. It counts timer ticks rather than
// elapsed time, since a hidden tab's timers run late.
import type { Room } from '@colyseus/sdk';
import { HEARTBEAT } from '@sandtable/protocol';
import type { Socket } from 'socket.io-client';

const BEAT_MS = 3000;

interface Watchdog {
  /** Call it when a message arrives. The connection may then be silent for `allowedMs`. */
  heard(allowedMs: number): void;
  stop(): void;
}

/** The first timeout is long, since the whole game arrives as one message and delays all that follows. */
function startWatchdog(onSilence: () => void, onBeat?: () => void): Watchdog {
  let leftMs: number = HEARTBEAT.loadingMs;
  const timer = setInterval(() => {
    if (leftMs <= 0) return onSilence();
    leftMs -= BEAT_MS;
    onBeat?.();
  }, BEAT_MS);
  return {
    heard(allowedMs) {
      leftMs = allowedMs;
    },
    stop: () => clearInterval(timer),
  };
}

/** Pings a player's newly joined room, and calls `onSilence` if it goes quiet. Returns a function that stops it. */
export function watchHeartbeat(room: Pick<Room, 'ping' | 'onMessage'>, onSilence: () => void): () => void {
  let isLoaded = false;
  const heard = (): void => {
    if (isLoaded) watchdog.heard(2 * BEAT_MS);
  };
  const watchdog = startWatchdog(onSilence, () => room.ping(heard));
  room.onMessage('welcome', () => {
    isLoaded = true;
    heard();
  });
  // On a slow link, the answer to a ping may be far behind these.
  for (const type of ['gesture', 'packed']) room.onMessage(type, heard);
  return watchdog.stop;
}

/** Closes a viewer's new socket if the server's pings stop. Any event in `lastToLoad` ends the initial load. */
export function watchFeedHeartbeat(socket: Socket, lastToLoad: readonly string[]): void {
  const { engine } = socket.io;
  let isLoaded = false;
  // `engine.close` would first wait to send what it holds.
  const watchdog = startWatchdog(() => engine.transport.close());
  const heard = (): void => {
    if (isLoaded) watchdog.heard(HEARTBEAT.intervalMs + BEAT_MS);
  };
  const onEvent = (event: string): void => {
    isLoaded ||= lastToLoad.includes(event);
    heard();
  };
  socket.onAny(onEvent);
  engine.on('ping', heard);
  engine.once('close', () => {
    watchdog.stop();
    socket.offAny(onEvent);
  });
}
