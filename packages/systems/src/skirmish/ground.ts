import {
  type BaseLimits,
  baseOf,
  type Clear,
  type Constraint,
  type Inside,
  nearestSpotAlong,
  SAFETY_MARGIN,
  type Table,
} from '@sandtable/engine';
import { type Box, boxBetween, circle, type Length, millimetres, type Point } from '@sandtable/geometry';
import { clearOfPiece, clearOfTerrain, stayOnTable } from '../common/ground.ts';
import type { Model, SkirmishState } from './state.ts';

export const BASE_RADIUS: Length = millimetres(15);

export function onTable({ table }: SkirmishState): Inside {
  return stayOnTable(table, 'bases');
}

export function clearOfTallTerrain({ table }: SkirmishState): readonly Clear[] {
  return clearOfTerrain(table, 'tall');
}

export function clearOfBase(other: Model): Clear {
  return clearOfPiece(other, 'bases', `Its base would overlap ${other.name}`);
}

export function tokenConstraints(state: SkirmishState): Constraint[] {
  return [onTable(state), ...clearOfTallTerrain(state)];
}

/** The legal place in contact with a model that is nearest to a point, if there is one. */
export function spotTouching(limits: BaseLimits, model: Model, goal: Point): Point | undefined {
  const ring = circle(baseOf(model).centre, model.radius + limits.radius + SAFETY_MARGIN);
  return nearestSpotAlong(limits, [ring], goal);
}

export function shortEdges({ width, depth }: Pick<Table, 'width' | 'depth'>): Box[] {
  return [0, width].map((x) => boxBetween({ x, y: 0 }, { x, y: depth }));
}
