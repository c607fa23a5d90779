import { type GameState, opponent, type Seat, type System, scoreOf } from '@sandtable/engine';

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
