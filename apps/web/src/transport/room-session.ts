import type { SeatReservation } from '@colyseus/sdk';
import { ROOMS_PATH } from '@sandtable/protocol';
import { pageUrl } from '../browser/address.ts';
import { hasStatus } from './call.ts';
import { watchHeartbeat } from './heartbeat.ts';
import { joinRoom } from './join-room.ts';
import { type GameRoom, mirrorRoom } from './mirror-room.ts';
import { checkRelease } from './release.ts';
import { retryDelay } from './retry.ts';
import { GameStore } from './store.ts';
import { showOutage } from './update-store.ts';

const ATTEMPT_TIMEOUT_MS = 10_000;

export function leave(room: GameRoom): void {
  room.removeAllListeners();
  // Ignore the messages still in flight, which the SDK would otherwise warn about.
  room.onMessage('*', () => {});
  room.connection.close();
}

/**
 * Stays in a game's room for as long as the page is open. Every connection starts afresh from a secret,
 * not from Colyseus's reconnection token, which gives up after a while and dies with the server.
 */
export abstract class RoomSession {
  readonly store = new GameStore();
  protected room: GameRoom | undefined;
  private failures = 0;
  /** Ends whatever is under way: an attempt, a connection, or the wait before the next attempt. */
  private current = new AbortController();

  close(): void {
    this.current.abort();
  }

  /** Undefined if there is no secret left to try. */
  protected abstract reserve(signal: AbortSignal): Promise<SeatReservation | undefined>;

  protected entered(_room: GameRoom): void {}

  /** Called as part of each update of the store. */
  protected shown(): void {}

  /** The server has not accepted the secret. */
  protected refused(): void {
    this.giveUp();
  }

  protected giveUp(): void {
    this.close();
    showOutage(this.store, 'refused');
  }

  protected async connect(): Promise<void> {
    const signal = this.begin();
    const cancelTimeout = this.after(ATTEMPT_TIMEOUT_MS, signal, () => this.retry());
    try {
      const reservation = await this.reserve(signal).finally(() => {
        // Before the room is entered, since a newer server's state may be unreadable.
        if (this.failures > 0) void checkRelease();
      });
      if (!reservation) return this.giveUp();
      const room = await joinRoom(pageUrl(ROOMS_PATH), reservation);
      cancelTimeout();
      room.reconnection.enabled = false;
      if (signal.aborted) leave(room);
      else this.enter(room, signal);
    } catch (error) {
      if (!signal.aborted) this.recover(error);
    }
  }

  protected retry(): void {
    this.after(retryDelay(this.failures), this.begin(), () => void this.connect());
    this.failures += 1;
    showOutage(this.store, 'reconnecting');
  }

  /** Aborts the current attempt, connection or wait, and returns the signal for the next. */
  private begin(): AbortSignal {
    this.current.abort();
    this.current = new AbortController();
    return this.current.signal;
  }

  private after(delayMs: number, signal: AbortSignal, action: () => void): () => void {
    const timer = setTimeout(action, delayMs);
    const cancel = (): void => clearTimeout(timer);
    signal.addEventListener('abort', cancel);
    return cancel;
  }

  private enter(room: GameRoom, signal: AbortSignal): void {
    this.room = room;
    mirrorRoom(room, this.store, () => {
      this.failures = 0;
      this.shown();
    });
    this.entered(room);
    room.onLeave(() => this.retry());
    const stopHeartbeat = watchHeartbeat(room, () => this.retry());
    signal.addEventListener('abort', () => {
      this.room = undefined;
      stopHeartbeat();
      leave(room);
    });
  }

  private recover(error: unknown): void {
    if (hasStatus(error, 404)) {
      this.close();
      showOutage(this.store, 'missing');
    } else if (hasStatus(error, 403)) this.refused();
    else this.retry();
  }
}
