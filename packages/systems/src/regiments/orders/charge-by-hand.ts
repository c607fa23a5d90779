import { type Clear, type Command, endOfSteps, type ManoeuvreInput, type Reason } from '@sandtable/engine';
import { distanceTo } from '@sandtable/geometry';
import { lazy } from '../../common/lazy.ts';
import { enemiesOf, inPlay } from '../../common/pieces.ts';
import type { Offer, Situation } from '../flow.ts';
import { has, passesThrough } from '../special/lookup.ts';
import type { Unit } from '../state.ts';
import { blockOf, stanceOf } from '../units.ts';
import { charging } from './charges.ts';
import { frontTouches, inTheWay, solidGround } from './course.ts';
import { enemyLandmarks } from './manoeuvres.ts';
import { chargeMode, chargeRange } from './move-modes.ts';
import { noCharge, type PlannedCharge, planCharge } from './plan-charge.ts';

function inputFor({ state }: Situation, unit: Unit): ManoeuvreInput {
  // Whether another charger is in the way depends on the target, so that is left to `check`.
  const constraints = lazy((): Clear[] => {
    if (has(state, unit, 'fly')) return [];
    const standing = inPlay(state).filter(
      (other) => other.id !== unit.id && !other.charge && !passesThrough(state, unit, other),
    );
    return [...standing.map(inTheWay), ...solidGround(state.table)];
  });
  return {
    kind: 'manoeuvre',
    footprint: unit.footprint,
    from: stanceOf(unit),
    moveModes: [chargeMode(state, unit)],
    get constraints(): Clear[] {
      return constraints();
    },
    landmarks: enemyLandmarks(state, unit),
    endsInContact: true,
  };
}

function nobodyNear(situation: Situation, unit: Unit): Reason | undefined {
  const toFront = unit.edition === 3 ? unit.radius : unit.footprint.depth / 2;
  const isNear = (enemy: Unit): boolean =>
    distanceTo(blockOf(enemy), stanceOf(unit).at) <= chargeRange(situation, unit, enemy) + toFront;
  return enemiesOf(situation.state, unit).some(isNear)
    ? undefined
    : { rule: 'charge', text: 'No enemy is in range' };
}

/** A charge along a way that the player gives. Its target is the enemy that the way ends against. */
export function chargeByHandOffer(situation: Situation, unit: Unit): Offer {
  const { state } = situation;
  const planFor = ({ drill = [] }: Command): PlannedCharge | Reason => {
    const end = endOfSteps(stanceOf(unit), drill);
    const plans = enemiesOf(state, unit)
      .filter((enemy) => frontTouches(unit.footprint, end, blockOf(enemy)))
      .map((enemy) => planCharge(situation, unit, enemy, drill));
    return (
      plans.find((plan) => 'line' in plan) ?? plans[0] ?? { rule: 'charge', text: 'That way meets no enemy' }
    );
  };
  return {
    ...charging(state, unit, planFor),
    id: `charge-by-hand:${unit.id}`,
    label: 'Charge by hand',
    hint: ({ Click }) =>
      `${Click} ${has(state, unit, 'nimble') ? 'each' : 'the'} place where it pivots, and then the way that it runs.`,
    input: inputFor(situation, unit),
    unavailable: noCharge(situation.state, unit) ?? nobodyNear(situation, unit),
  };
}
