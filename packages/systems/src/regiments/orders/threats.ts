import type { Mark } from '@sandtable/engine';
import { enemiesOf } from '../../common/pieces.ts';
import type { Situation } from '../flow.ts';
import type { Unit } from '../state.ts';
import { stanceOf } from '../units.ts';
import { chargingBarred, planCharge } from './charges.ts';

/** A line to each enemy that could charge a unit as things stand, with the face that it would strike. */
export function threatMarks(situation: Situation, unit: Unit): Mark[] {
  return enemiesOf(situation.state, unit).flatMap((enemy): Mark[] => {
    const plan = chargingBarred(enemy) ?? planCharge(situation, enemy, unit);
    if (!('charge' in plan)) return [];
    const label = `threatens\n${plan.charge.face}`;
    return [{ kind: 'line', tone: 'warning', from: stanceOf(unit).at, to: stanceOf(enemy).at, label }];
  });
}
