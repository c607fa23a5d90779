import type { SeatReservation } from '@colyseus/sdk';
import type { Answer, Ask, SharedPointer } from '@sandtable/protocol';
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
import type { GameRoom } from './mirror-room.ts';
import { findSecret } from './own-secrets.ts';
import { RoomSession } from './room-session.ts';
import { OFFLINE, UNANSWERED } from './update-store.ts';

/** Holds a seat for as long as the page is open. */
export class Session extends RoomSession {
  private secret: string | undefined;
  private readonly refusedSecrets = new Set<string>();
  /** The secret whose seat has been stored. */
  private noted: string | undefined;
  /** How many log entries have been passed to `recordSeenDice`. */
  private checkedLogLength = 0;
  private isLooking: boolean | undefined;
  /** The last revision that this page showed while in view. After a restart, the server may know only of an earlier one. */
  private watched = 0;
  private rematch: string | null = null;

  constructor(private readonly id: string) {
    super();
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

  private noteWatched(): void {
    if (this.isLooking) this.watched = this.store.match.peek()?.revision ?? 0;
  }

  protected override async reserve(signal: AbortSignal): Promise<SeatReservation | undefined> {
    // The player may still own a seat whose secret has been revoked, and then the server gives another.
    if (!this.secret && this.refusedSecrets.size > 0)
      this.secret = await findSecret(this.id, {
        seat: this.store.seat.peek(),
        refused: this.refusedSecrets,
        signal,
      });
    return this.secret ? reserveSeat(this.id, this.secret, signal) : undefined;
  }

  protected override entered(room: GameRoom): void {
    const { secret = '' } = this;
    this.forgetRefused();
    // A refresh of this tab should return to this seat, even if the browser comes to hold the other too.
    rememberSeat(this.id, secret);
    settleOffer(this.id, secret);
    room.onMessage('missed', (seen: number) => {
      this.store.missedAfter.value ??= Math.max(seen, this.watched);
    });
    if (this.isLooking !== undefined) this.look(this.isLooking);
  }

  protected override shown(): void {
    const { secret = '' } = this;
    this.showInvitation();
    this.noteSeat(secret);
    this.rememberRematchSeat(secret);
    const log = this.store.log.peek();
    recordSeenDice(this.id, log.slice(this.checkedLogLength));
    this.checkedLogLength = log.length;
  }

  /** The secret came from a mangled link or has been replaced. This browser may have the right one too. */
  protected override refused(): void {
    if (this.secret) {
      this.refusedSecrets.add(this.secret);
      this.secret = undefined;
      void this.connect();
    } else this.retry();
  }

  protected override giveUp(): void {
    this.forgetRefused();
    super.giveUp();
  }

  /** Not until another has been looked for: all that is kept of a game goes with its last secret. */
  private forgetRefused(): void {
    for (const secret of this.refusedSecrets) forgetSecret(this.id, secret);
  }

  private noteSeat(secret: string): void {
    const seat = this.store.seat.peek();
    if (seat === null || secret === this.noted) return;
    noteSeatOpenedBy(this.id, secret, seat);
    this.noted = secret;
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
