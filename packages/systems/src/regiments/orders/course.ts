// What makes a charge's way legal, whether the table found it or a player gave it.

import {
  type Clear,
  endOfSteps,
  groundCovered,
  type MoveStep,
  type Reason,
  type Table,
} from '@sandtable/engine';
import {
  areApart,
  type Box,
  blockAt,
  type Footprint,
  gapBetween,
  type Shape,
  type Stance,
  TOLERANCE,
} from '@sandtable/geometry';
import { clearOfTerrain, stayOnTable } from '../../common/ground.ts';
import { once } from '../../common/once.ts';
import { inPlay } from '../../common/pieces.ts';
import { frontEdge } from '../arcs.ts';
import { passesThrough } from '../special/lookup.ts';
import type { Face, RegimentsState, Unit } from '../state.ts';
import { blockOf } from '../units.ts';
import { offTable } from './ground.ts';

/** A charger, its target, and what it must not run into. */
export interface Course {
  readonly footprint: Footprint;
  readonly from: Stance;
  readonly target: Box;
  /** The face that it strikes, looking outward. */
  readonly face: Stance;
  readonly obstacles: readonly Shape[];
}

/** Units that are charging the same face make room, and so are not among them. */
export function obstaclesTo(state: RegimentsState, unit: Unit, target: Unit, face: Face): Clear[] {
  const others = inPlay(state).filter(
    ({ id, charge }) =>
      id !== unit.id && id !== target.id && !(charge?.target === target.id && charge.face === face),
  );
  return [
    ...others.filter((other) => !passesThrough(state, unit, other)).map(inTheWay),
    ...solidGround(state.table),
  ];
}

function obstacle({ rule, text, pieces = [] }: Reason, shape: Shape): Clear {
  return { kind: 'clear', rule, text, pieces, shape, distance: -TOLERANCE, throughout: true };
}

export const solidGround = once((table: Table): readonly Clear[] => [
  ...clearOfTerrain(table, 'blocking').map((bound) => obstacle(bound, bound.shape)),
  ...offTable(table).map((shape) => obstacle(stayOnTable(table, 'spacing'), shape)),
]);

export function inTheWay(unit: Unit): Clear {
  return obstacle({ rule: 'charge', text: `${unit.name} is in the way`, pieces: [unit.id] }, blockOf(unit));
}

/** Whether a drill runs into a shape, on its way or where it ends. Touching is not running into. */
export function metBy(
  block: Pick<Course, 'footprint' | 'from'>,
  drill: readonly MoveStep[],
): (shape: Shape) => boolean {
  const ground = [...groundCovered(block, drill), blockAt(block.footprint, endOfSteps(block.from, drill))];
  return (shape) => ground.some((box) => !areApart(box, shape, -TOLERANCE));
}

export function frontTouches(footprint: Footprint, stance: Stance, shape: Shape): boolean {
  return gapBetween(frontEdge(footprint, stance), shape) <= TOLERANCE;
}

export function isClearWay(course: Course, drill: readonly MoveStep[]): boolean {
  const { footprint, from, target, obstacles } = course;
  const end = endOfSteps(from, drill);
  return frontTouches(footprint, end, target) && ![target, ...obstacles].some(metBy(course, drill));
}
