import type { Seat, System } from '@sandtable/engine';
import {
  type Context,
  createMatch,
  join,
  type Outcome,
  type Revision,
  recordedRevision,
  recordOf,
  seededRandom,
  submit,
  think,
  type Update,
  undo,
} from '@sandtable/match';
import { diceKey, diceStream } from '@sandtable/record';
import { loadSystem } from '@sandtable/systems/catalogue';
import { version } from '../../../package.json';
import { playAtLength } from '../clients/sandtable.ts';
import type { Move } from '../recording.ts';

const SCENARIO = 'pillage';
const SEED = '5a'.repeat(32);

function accepted<T extends Outcome>(outcome: T): Extract<T, Update> {
  if (outcome.refusal) throw new Error(outcome.refusal.text);
  return outcome as Extract<T, Update>;
}

/** A game without a server. The benchmark's server has fixed dice, so its records would not verify. */
class LocalGame {
  private readonly context: Context;
  private readonly begun: Update;
  private latest: Update;
  private readonly revisions: Revision[] = [];

  constructor(system: System) {
    const scenario = system.scenarios.find(({ id }) => id === SCENARIO);
    if (!scenario) throw new Error(`Nothing is named ${SCENARIO}`);
    this.context = { version, system, dice: diceStream, random: () => 0, time: 0, arrivedAt: 0, outages: [] };
    const { match, secrets } = accepted(createMatch(scenario, { seed: SEED }, this.context));
    this.begun = accepted(
      join(match, { invitation: secrets.invitation ?? '', secret: 'guest' }, this.context),
    );
    this.latest = this.adopt(this.begun);
  }

  /** The moves of a whole game between random bots. */
  playAtRandom(): Move[] {
    const random = seededRandom(diceKey(SCENARIO, []));
    const moves: Move[] = [];
    for (let state = this.latest.match.play?.state; state?.awaiting; state = this.latest.match.play?.state) {
      const move: Move = [
        state.awaiting.seat,
        think(this.context.system, { bot: 'random', effort: 1, state }, random),
      ];
      moves.push(move);
      this.play(move);
    }
    return moves;
  }

  play([seat, command]: Move): void {
    this.adopt(accepted(submit(this.latest.match, seat, this.revisions.length, command, this.context)));
  }

  undo(seat: Seat): boolean {
    const outcome = undo(this.latest.match, seat, this.revisions.length, this.context);
    if (!outcome.refusal) this.adopt(outcome);
    return !outcome.refusal;
  }

  record(): string {
    const initial = this.begun.initial?.state;
    if (!initial) throw new Error('The game has not begun');
    return JSON.stringify(
      recordOf(this.latest.match, { initial, revisions: this.revisions.map(recordedRevision) }),
    );
  }

  private adopt(update: Update): Update {
    if (update.revision) this.revisions.push(update.revision);
    this.latest = update;
    return update;
  }
}

/** The record of a game of regiments between random bots, stretched to so many times its length. */
export async function recordAtLength(times: number): Promise<string> {
  const system = await loadSystem('regiments');
  const game = new LocalGame(system);
  await playAtLength(game, new LocalGame(system).playAtRandom(), times);
  return game.record();
}
