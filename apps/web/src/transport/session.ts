import { type Answer, type Ask, ROOMS_PATH, type SharedPointer } from '@sandtable/protocol';
import { pageUrl } from '../browser/address.ts';
import { carryCommitment, recordSeenDice } from '../storage/dice-commitments.ts';
import {
  forgetSecret,
  invitationFor,
  noteSeatOpenedBy,
  rememberInvitation,
  rememberSeat,
  secretsFor,
  settleOffer,
} from '../storage/seats.ts';
import { reserveSeat } from './api.ts';
import { hasStatus } from './call.ts';
import { watchHeartbeat } from './heartbeat.ts';
import { joinRoom } from './join-room.ts';
import { type GameRoom, mirrorRoom } from './mirror-room.ts';
import { findSecret } from './own-secrets.ts';
import { checkRelease } from './release.ts';
import { retryDelay } from './retry.ts';
import { GameStore } from './store.ts';
import { OFFLINE, showOutage, UNANSWERED } from './update-store.ts';

const ATTEMPT_TIMEOUT_MS = 10_000;

export function leave(room: GameRoom): void {
  room.removeAllListeners();
  // Ignore the messages still in flight, which the SDK would otherwise warn about.
  room.onMessage('*', () => {});
  room.connection.close();
}

/**
 * Holds a seat for as long as the page is open. Every connection starts afresh from the seat's secret,
 * not from Colyseus's reconnection token, which gives up after a while and dies with the server.
 */
export class Session {
  readonly store = new GameStore();
  private secret: string | undefined;
  private readonly refused = new Set<string>();
  /** The secret whose seat has been stored. */
  private noted: string | undefined;
  private room: GameRoom | undefined;
  private failures = 0;
  /** How many log entries have been passed to `recordSeenDice`. */
  private checkedLogLength = 0;
  private isLooking: boolean | undefined;
  /** The last revision that this page showed while in view. After a restart, the server may know only of an earlier one. */
  private watched = 0;
  private rematch: string | null = null;
  /** Ends whatever is under way: an attempt, a connection, or the wait before the next attempt. */
  private current = new AbortController();

  constructor(private readonly id: string) {
    this.secret = secretsFor(id)[0];
    void this.connect();
  }

  async ask(ask: Ask): Promise<Answer> {
    if (!this.room || this.store.status.peek() !== 'live') return { refusal: OFFLINE };
    const answer = await this.room
      .request<Ask, Answer>('ask', ask)
      .catch((): Answer => ({ refusal: UNANSWERED }));
    if (answer.invitation) {
      rememberInvitation(this.id, answer.invitation);
      this.showInvitation();
    }
    return answer;
  }

  sendPointer(pointer: SharedPointer): void {
    if (this.room?.connection.isOpen) this.room.send('gesture', pointer);
  }

  look(isLooking: boolean): void {
    this.noteWatched();
    this.isLooking = isLooking;
    if (this.room?.connection.isOpen) this.room.send('look', isLooking);
  }

  close(): void {
    this.current.abort();
  }

  private noteWatched(): void {
    if (this.isLooking) this.watched = this.store.match.peek()?.revision ?? 0;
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

  private async connect(): Promise<void> {
    const signal = this.begin();
    const cancelTimeout = this.after(ATTEMPT_TIMEOUT_MS, signal, () => this.retry());
    try {
      // The player may still own a seat whose secret has been revoked, and then the server gives another.
      if (!this.secret && this.refused.size > 0)
        this.secret = await findSecret(this.id, {
          seat: this.store.seat.peek(),
          refused: this.refused,
          signal,
        });
      const { secret } = this;
      if (!secret) return this.giveUp();
      const reservation = await reserveSeat(this.id, secret, signal).finally(() => {
        // Before the room is entered, since a newer server's state may be unreadable.
        if (this.failures > 0) void checkRelease();
      });
      const room = await joinRoom(pageUrl(ROOMS_PATH), reservation);
      cancelTimeout();
      room.reconnection.enabled = false;
      if (signal.aborted) leave(room);
      else this.enter(room, secret, signal);
    } catch (error) {
      if (!signal.aborted) this.recover(error);
    }
  }

  private enter(room: GameRoom, secret: string, signal: AbortSignal): void {
    this.room = room;
    this.forgetRefused();
    // A refresh of this tab should return to this seat, even if the browser comes to hold the other too.
    rememberSeat(this.id, secret);
    settleOffer(this.id, secret);
    mirrorRoom(room, this.store, () => {
      this.failures = 0;
      this.showInvitation();
      this.noteSeat(secret);
      this.rememberRematchSeat(secret);
      const log = this.store.log.peek();
      recordSeenDice(this.id, log.slice(this.checkedLogLength));
      this.checkedLogLength = log.length;
    });
    room.onMessage('missed', (seen: number) => {
      this.store.missedAfter.value ??= Math.max(seen, this.watched);
    });
    if (this.isLooking !== undefined) this.look(this.isLooking);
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
    } else if (hasStatus(error, 403) && this.secret) {
      // The secret came from a mangled link or has been replaced. This browser may have the right one too.
      this.refused.add(this.secret);
      this.secret = undefined;
      void this.connect();
    } else {
      this.retry();
    }
  }

  private giveUp(): void {
    this.close();
    this.forgetRefused();
    showOutage(this.store, 'refused');
  }

  /** Not until another has been looked for: all that is kept of a game goes with its last secret. */
  private forgetRefused(): void {
    for (const secret of this.refused) forgetSecret(this.id, secret);
  }

  private noteSeat(secret: string): void {
    const seat = this.store.seat.peek();
    if (seat === null || secret === this.noted) return;
    noteSeatOpenedBy(this.id, secret, seat);
    this.noted = secret;
  }

  private retry(): void {
    this.after(retryDelay(this.failures), this.begin(), () => void this.connect());
    this.failures += 1;
    showOutage(this.store, 'reconnecting');
  }

  /** Shows the stored invitation link only while the server still accepts it. */
  private showInvitation(): void {
    const serial = this.room?.state.invitation;
    const stored = serial ? invitationFor(this.id) : undefined;
    this.store.invitation.value = stored && stored.serial === serial ? stored.link : null;
  }

  /** The same secret holds a seat in a rematch. */
  private rememberRematchSeat(secret: string): void {
    const [match, seat] = [this.store.match.peek(), this.store.seat.peek()];
    const rematch = match?.rematch ?? null;
    if (match && seat !== null && rematch && rematch !== this.rematch) {
      rememberSeat(rematch, secret);
      carryCommitment(match, seat, rematch, secret);
    }
    this.rematch = rematch;
  }
}
