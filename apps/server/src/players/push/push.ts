import { opponent, type Seat } from '@sandtable/engine';
import type { Call, Match } from '@sandtable/match';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import type { Messenger } from '../../games/seat-caller.ts';
import { subscriptionsOf } from '../../storage/push.ts';
import { SeatMarks } from '../../storage/seat-marks.ts';
import { ownerOf } from '../../storage/seat-owners.ts';
import type { Tables } from '../../storage/tables.ts';
import { PushSender, type SenderOptions } from './sender.ts';
import { noticeFor } from './wording.ts';

const GRACE_MS = 20_000;

export interface PushOptions extends SenderOptions {
  readonly graceMs?: number;
}

/** Reaches a seat's player by Web Push, on each of their devices that has asked for it. */
export class Push implements Messenger {
  readonly graceMs: number;
  readonly sender: PushSender;
  private readonly marks: SeatMarks;

  constructor(
    private readonly db: Kysely<Tables>,
    logger: Logger,
    options: PushOptions = {},
  ) {
    this.graceMs = options.graceMs ?? GRACE_MS;
    this.sender = new PushSender(db, logger, options);
    this.marks = new SeatMarks(db);
  }

  async tell(match: Match, seat: Seat, calls: readonly Call[]): Promise<void> {
    const player = await ownerOf(this.db, match, seat);
    const subscriptions = player ? await subscriptionsOf(this.db, player) : [];
    // One who plays both sides keeps nobody waiting.
    if (subscriptions.length === 0 || player === (await ownerOf(this.db, match, opponent(seat)))) return;

    // A call is marked before it is sent, so that no restart or other server sends it again.
    const fresh: Call[] = [];
    for (const call of calls) {
      const isFresh =
        !('revision' in call) ||
        (await this.marks.raise({ game: match.id, seat, kind: call.kind }, call.revision));
      if (isFresh) fresh.push(call);
    }
    const notice = noticeFor(match, seat, fresh);
    if (notice) for (const subscription of subscriptions) this.sender.send(subscription, notice);
  }
}
