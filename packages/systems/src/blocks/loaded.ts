import {
  type Game,
  type GameState,
  type Imposed,
  type Piece,
  REFEREE,
  type Reason,
  type Seat,
  type Task,
} from '@sandtable/engine';
import type { WithRules } from '../common/scenario-rules.ts';
import type { Adapter, Source } from './adapter.ts';
import type { Fighter, WithBlocks } from './state.ts';
import type { Moment, SetupMoment } from './terms.ts';
// How a system's core rules reach the blocks. Their code is loaded only for a scenario that uses them.

/** A lasting effect that a fighter is under. */
export interface InForce extends Source {
  readonly amount: number;
}

export interface LoadedBlocks {
  readonly adapter: Adapter;
  /** The system's hooks into the blocks, as one more of its modules. */
  readonly module: unknown;
  at(moment: Moment, seat: Seat | null): Task;
  /** Brings casualties and the score up to date, and ends the game if that wins it. */
  readonly settle: Task;
  /** Scores and ends the game. Without a `winner`, the scenario decides who that is. */
  conclude(why: Reason, winner?: Seat | null): Task;
  /** The same at once, with no question asked. */
  impose(game: Game<GameState, unknown>, winner: Imposed, why: Reason): void;
  effectOn(state: GameState, fighter: Fighter, effect: string): InForce | undefined;
}

/** By system. Each adds itself when its `blocks/index.ts` is imported. */
export const loadedBlocks = new Map<string, LoadedBlocks>();

export function blocksOf({ system, blocks }: GameState & WithBlocks): LoadedBlocks | undefined {
  if (blocks && !loadedBlocks.has(system)) throw new Error(`The blocks of ${system} have not been loaded`);
  return blocks && loadedBlocks.get(system);
}

/** The task for a moment, if the scenario has blocks. `seat` is whose turn starts or ends. */
export function atMoment(state: GameState, moment: Moment, seat: Seat | null = null): Task[] {
  return [blocksOf(state)?.at(moment, seat) ?? []].flat();
}

export function settleBlocks(state: GameState): Task[] {
  return [blocksOf(state)?.settle ?? []].flat();
}

export function effectOn(state: GameState, fighter: Fighter, effect: string): InForce | undefined {
  return blocksOf(state)?.effectOn(state, fighter, effect);
}

/** Why a lasting effect bars a fighter from something, if it does. `what` is "shoot". */
export function barredBy(
  state: GameState,
  fighter: Fighter,
  effect: string,
  what: string,
): Reason | undefined {
  const source = effectOn(state, fighter, effect);
  return (
    source && {
      rule: source.rule,
      text: `${source.name}: ${fighter.name} cannot ${what}`,
      pieces: [fighter.id],
    }
  );
}

/** Whether a fighter is in reserve, has left, or takes no part, and so does not deploy. */
export function isAway({ progress }: GameState & WithBlocks, { id, isRemoved }: Piece): boolean {
  return !!isRemoved || progress?.away[id] !== undefined;
}

/** Says who won the roll-off that opens the game. */
export function noteFirst<S extends GameState & WithBlocks, M>(game: Game<S, M>, first: Seat): void {
  const { progress } = game.state;
  if (progress) game.note(REFEREE, { progress: { ...progress, first } } as Partial<S>);
}

/** Once the game is decided, only its rewards are left to choose. */
export function objectionOnceDecided({ progress }: WithBlocks): string | undefined {
  return progress?.verdict ? 'The game has been decided' : undefined;
}

/** A system's own modules and then, if the scenario has blocks, the one for them. */
export function andBlocks<M>(
  own: (game: WithRules) => readonly M[],
): (state: GameState & WithRules) => readonly M[] {
  return (state) => {
    const blocks = blocksOf(state);
    return blocks ? [...own(state), blocks.module as M] : own(state);
  };
}

/** Ends the game at once. `finish` is for a scenario with no blocks. */
export function imposing<S extends GameState, M>(
  finish: (game: Game<S, M>, winner: Imposed, why: Reason) => void,
): (game: Game<S, M>, winner: Imposed, why: Reason) => void {
  return (game, winner, why) => {
    const blocks = blocksOf(game.state);
    if (blocks) blocks.impose(game as unknown as Game<GameState, unknown>, winner, why);
    else finish(game, winner, why);
  };
}

export function atMoments(state: GameState, ...moments: SetupMoment[]): Task[] {
  return moments.flatMap((moment) => atMoment(state, moment));
}
