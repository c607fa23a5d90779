import type { Clear, MoveMode, RuleId } from '@sandtable/engine';
import { type Angle, clamp, degrees, inches, type Length } from '@sandtable/geometry';
import { amountGiven } from '../amounts.ts';
import type { Situation } from '../flow.ts';
import { has, movesBy } from '../special/lookup.ts';
import type { RegimentsState, Unit } from '../state.ts';
import { isIndividual, isWarEngine, ownSpeed, terrainOf } from '../units.ts';

export const PIVOT = degrees(90);

export const TURN_ON_THE_SPOT: MoveMode = {
  rule: 'change-facing',
  name: 'Change Facing',
  travel: 'none',
  length: 0,
  pivots: 1,
  arc: degrees(180),
  freeTurn: false,
  constraints: [],
};

export function withinOnePivot(turn: Angle): Angle {
  return clamp(turn, -PIVOT, PIVOT);
}

export function speedOf({ modules }: Situation, unit: Unit): number {
  return modules.reduce((speed, module) => Math.min(speed, module.speedOf?.(unit) ?? speed), ownSpeed(unit));
}

/** Outside its own Move, a unit is taken to roll the most that it could. */
export function chargeRange(situation: Situation, unit: Unit, target?: Unit): Length {
  const { state } = situation;
  const further = movesBy(state, unit, 'charges-further', target);
  const hasRolled = state.phase === 'Move' && state.active === unit.seat;
  const more = further
    ? amountGiven(further.n, hasRolled ? (unit.rolled?.[further.rule] ?? 0) : Infinity)
    : 0;
  return inches(2 * speedOf(situation, unit) + more);
}

/** A charge is limited by the range to its target, and not by the length of its way. */
export function chargeMode(state: RegimentsState, unit: Unit): MoveMode {
  return {
    rule: 'charge',
    name: 'Charge',
    travel: 'forward',
    length: Infinity,
    pivots: has(state, unit, 'nimble') ? 2 : 1,
    arc: PIVOT,
    freeTurn: isIndividual(unit),
    constraints: [],
  };
}

/** The terrain that hinders this unit's charges, and that it cannot cross At the Double. */
export function roughGoing(state: RegimentsState, unit: Unit): Clear[] {
  const rough = has(state, unit, 'pathfinder')
    ? terrainOf(state, 'obstacle')
    : terrainOf(state, 'obstacle', 'difficult');
  return rough.map(({ name, shape }) => {
    return {
      kind: 'clear',
      rule: 'at-the-double',
      text: `It cannot cross the ${name} At the Double`,
      shape,
      distance: 0,
      throughout: true,
    };
  });
}

/** The orders that move a unit without charging, gentlest first. */
export function moveModesOf(situation: Situation, unit: Unit): MoveMode[] {
  const { state } = situation;
  const speed = inches(speedOf(situation, unit));
  const freeTurn = isIndividual(unit);
  const mode = (rule: RuleId, name: string, travel: MoveMode['travel'], length: Length): MoveMode => {
    return { rule, name, travel, length, pivots: 0, arc: PIVOT, freeTurn, constraints: [] };
  };
  const back = mode('back', 'Back', 'back', speed / 2);
  if (unit.wavering) return [TURN_ON_THE_SPOT, back];

  const isEarly = state.phase === 'Vanguard';
  const double: MoveMode = {
    ...mode('at-the-double', 'At the Double', 'forward', 2 * speed),
    constraints: has(state, unit, 'fly') || (isEarly && state.edition === 3) ? [] : roughGoing(state, unit),
  };
  return [
    TURN_ON_THE_SPOT,
    {
      ...mode('advance', 'Advance', 'forward', speed),
      pivots: has(state, unit, 'nimble') ? 2 : 1,
    },
    back,
    mode('sidestep', 'Sidestep', 'sideways', speed / 2),
    ...(isWarEngine(unit) || (!isEarly && movesBy(state, unit, 'never-doubles')) ? [] : [double]),
  ];
}
