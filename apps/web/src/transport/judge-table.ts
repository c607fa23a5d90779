import type { SeatReservation } from '@colyseus/sdk';
import { type Signal, signal } from '@preact/signals';
import { REFEREE } from '@sandtable/engine';
import type { Answer } from '@sandtable/protocol';
import { randomToken } from '../browser/random.ts';
import { type Judged, makeRuling, type RulingTerms, reserveForJudge, sayAsJudge } from './judge.ts';
import { RoomSession } from './room-session.ts';
import type { Connection, Player, PlayerRequest } from './store.ts';

/** The judge listens in the players' room, so sees the game with no delay. What they do goes by HTTP. */
export class JudgeConnection extends RoomSession implements Connection {
  readonly player = null;
  readonly judge: Pick<Player, 'ask'> = { ask: (request) => this.ask(request) };
  /** For the next ruling. */
  readonly reason: Signal<string> = signal('');
  private readonly token = randomToken();

  constructor(readonly table: Judged) {
    super();
    void this.connect();
  }

  get revision(): number {
    return this.store.match.peek()?.revision ?? 0;
  }

  /** Every ruling raises the revision, so a second of one kind at the same revision is the first sent again. */
  async rule(terms: RulingTerms): Promise<void> {
    const id = `${this.token}-${terms.kind}-${this.revision}`;
    await makeRuling(this.table, { ...terms, id, reason: this.reason.peek() });
    this.reason.value = '';
  }

  protected override reserve(aborted: AbortSignal): Promise<SeatReservation> {
    return reserveForJudge(this.table, aborted);
  }

  private async ask(asked: PlayerRequest): Promise<Answer> {
    try {
      if (asked.type === 'chat') await sayAsJudge(this.table, asked.text);
      else if (asked.type === 'propose' && asked.request.kind === 'correction')
        await this.rule({ ...asked.request, revision: this.revision });
      else throw new Error('Only a player can do that');
      return {};
    } catch (error) {
      return { refusal: { rule: REFEREE, text: (error as Error).message } };
    }
  }
}
