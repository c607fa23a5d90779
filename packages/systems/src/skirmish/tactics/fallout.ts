// What the Radiation that an Irradiate weapon leaves is worth.
import type { Seat } from '@sandtable/engine';
import { distance, type Point } from '@sandtable/geometry';
import { TOKEN_RADIUS } from '../../common/ground.ts';
import { sum } from '../../common/sum.ts';
import { falloutOf } from '../attack/aftermath.ts';
import { fearsRadiation, isNearRadiation, RADIATION_REACH } from '../attack/endurance.ts';
import type { Weapon } from '../crew.ts';
import { traitWith } from '../special/in-force.ts';
import type { Model } from '../state.ts';
import type { Board } from './board.ts';
import { lossFrom } from './expected-lead.ts';

/** The share of a model that it is expected to lose by standing in Radiation. */
export const RADIATION_RISK = 0.05;

/** What a seat gains by a new Radiation token: the enemies that it weakens, less the friends. */
export function radiationWorth(board: Board, seat: Seat, at: Point): number {
  const weakened = board.models.filter(
    (model) =>
      distance(model.at, at) - model.radius - TOKEN_RADIUS <= RADIATION_REACH &&
      fearsRadiation(model) &&
      !isNearRadiation(board.state, model),
  );
  return sum(
    weakened,
    (model) => (model.seat === seat ? -1 : 1) * lossFrom(board, model, { down: 0, hurt: RADIATION_RISK }),
  );
}

/** `aim` is the attack's target, or a blast's point. */
export function falloutWorth(board: Board, attacker: Model, weapon: Weapon, aim: Point | Model): number {
  if (!traitWith(weapon, 'leavesRadiation')) return 0;
  return radiationWorth(board, attacker.seat, falloutOf(board.state, attacker, aim));
}
