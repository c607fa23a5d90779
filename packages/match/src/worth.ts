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

/** The seat that gave the game up, if `action`, which ended it, did so. Letting the clock run out must not be cheaper than conceding. */
export function forfeiterOf({ result }: GameState, action: Action): Seat | undefined {
  const winner = result?.winner ?? null;
  return winner !== null && FORFEITS.includes(action.kind) ? opponent(winner) : undefined;
}

/** `action` is the one that ended the game. */
export function fixtureResultOf(system: System, state: GameState, action: Action): FixtureResult {
  const forfeiter = forfeiterOf(state, action);
  const ending = forfeiter === undefined ? 'played' : 'forfeit';
  return { winner: state.result?.winner ?? null, ending, ...worthOf(system, state, forfeiter) };
}
