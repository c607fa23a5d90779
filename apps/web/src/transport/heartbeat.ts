// A browser is not told when the network dies without a word. Beats are counted rather than timed, since a hidden
// tab's timers run late.
import type { Room } from '@colyseus/sdk';
import { HEARTBEAT } from '@sandtable/protocol';
import type { Socket } from 'socket.io-client';

const BEAT_MS = 3000;

interface Watchdog {
  /** Something has come. From now on, the connection may be silent for this long. */
  heard(allowedMs: number): void;
  stop(): void;
}

/** At first it allows for the whole game, which comes as one message and holds up all that follows. */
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

/** For a player's room that has just been joined, which is pinged. Gives the function that stops it. */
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

/** For a viewer's socket that has just connected, which the server pings. It has the whole game at any of the events `lastToLoad`. */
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
