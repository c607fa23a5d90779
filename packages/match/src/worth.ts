import { type GameState, opponent, type Seat, type System, scoreOf } from '@sandtable/engine';
import type { Action } from './history.ts';

/** What a game counts for in a tournament, by seat. */
export interface Worth {
  /** The scenario's own total. */
  readonly score: readonly [number, number];
  /** The points' worth of the enemy that each seat destroyed. */
  readonly destroyed: readonly [number, number];
}

/** A `conceder` loses every unit. That does not change the score, which is as the scenario's rules left it. */
export function worthOf({ points }: System, state: GameState, conceder?: Seat): Worth {
  const destroyedBy = (seat: Seat): number =>
    points
      .ofUnits(state, opponent(seat))
      .filter(({ isDestroyed }) => isDestroyed || conceder === opponent(seat))
      .reduce((total, unit) => total + unit.points, 0);
  return { score: scoreOf(state), destroyed: [destroyedBy(0), destroyedBy(1)] };
}

export interface FixtureResult extends Worth {
  readonly winner: Seat | null;
  readonly ending: 'played' | 'forfeit';
}

const FORFEITS: readonly Action['kind'][] = ['concede', 'out-of-time', 'claim'];

/** `action` is the one that ended the game. */
export function fixtureResultOf(system: System, state: GameState, action: Action): FixtureResult {
  const winner = state.result?.winner ?? null;
  if (winner === null || !FORFEITS.includes(action.kind))
    return { winner, ending: 'played', ...worthOf(system, state) };
  // Letting the clock run out must not be a cheaper way to give up than conceding.
  return { winner, ending: 'forfeit', ...worthOf(system, state, opponent(winner)) };
}
