import type { Force } from './setup.ts';
import type { GameState, Seat } from './state.ts';

/** One of a side's units in a game. A unit that was lost and brought back is listed again. */
export interface Priced {
  readonly points: number;
  readonly isDestroyed: boolean;
}

/** What a system's forces cost. */
export interface Points {
  /** What follows a number of them: "points", "Threat". */
  readonly name: string;
  /** The usual sizes of a game, smallest first. */
  readonly sizes: readonly number[];
  /** Null for a force that states none. */
  ofForce(force: Force): number | null;
  ofUnits(state: GameState, seat: Seat): readonly Priced[];
}
