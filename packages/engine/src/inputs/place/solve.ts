import {
  distance,
  distanceTo,
  type Length,
  type Point,
  pointInside,
  pointOutside,
  type Route,
  TOLERANCE,
  whole,
} from '@sandtable/geometry';
import { type Constraint, insetFor, obeys } from '../../core/constraint.ts';
import { type Table, tableShape } from '../../core/state.ts';
import type { Landmark } from './input.ts';
import { nearestPlace, type Places } from './nearest.ts';

/**
 * A margin wide enough that rounding to whole coordinates cannot cross a boundary, and still within the touching
 * tolerance.
 */
export const SAFETY_MARGIN: Length = 2;

/** A round base, and the constraints on where it may stand. */
export interface BaseLimits {
  readonly radius: Length;
  readonly constraints: readonly Constraint[];
}

export function nearestTo(point: Point, candidates: readonly Point[]): Point | undefined {
  return candidates.toSorted((a, b) => distance(point, a) - distance(point, b))[0];
}

export function isLegalSpot({ constraints, radius }: BaseLimits, point: Point): boolean {
  const route: Route = [point];
  return constraints.every((constraint) => obeys(constraint, route, radius));
}

function satisfy(constraint: Constraint, point: Point, radius: Length): Point {
  switch (constraint.kind) {
    case 'inside': {
      const inside = constraint.shapes.map((shape) =>
        pointInside(shape, point, insetFor(constraint, radius) + SAFETY_MARGIN),
      );
      return nearestTo(point, inside) ?? point;
    }
    case 'clear':
      return pointOutside(constraint.shape, point, constraint.distance + radius + SAFETY_MARGIN);
    case 'near':
      return pointOutside(constraint.shape, point, constraint.distance + radius - SAFETY_MARGIN);
    case 'seen':
      return point;
  }
}

/** Pushes a base out of whatever it breaks, one constraint after another; null if it is wedged. */
export function nudge({ constraints, radius }: BaseLimits, point: Point): Point | null {
  let spot = whole(point);
  for (let pushes = 0; pushes < 12; pushes += 1) {
    const broken = constraints.find((constraint) => !obeys(constraint, [spot], radius));
    if (!broken) return spot;
    spot = whole(satisfy(broken, spot, radius));
  }
  return null;
}

/** How far a base must move, at the least, before it can satisfy a constraint. */
function shortfall(constraint: Constraint, point: Point, radius: Length): Length {
  if (constraint.kind === 'inside') {
    let nearest = Infinity;
    for (const shape of constraint.shapes) nearest = Math.min(nearest, distanceTo(shape, point));
    return nearest + insetFor(constraint, radius);
  }
  if (constraint.kind === 'seen') return 0;
  const gap = distanceTo(constraint.shape, point) - radius;
  if (constraint.kind === 'near') return gap - constraint.distance;
  return Math.min(constraint.distance - gap, constraint.unlessTouching ? gap - TOLERANCE : Infinity);
}

function placesFor(limits: BaseLimits): Places {
  const { constraints, radius } = limits;
  return {
    isLegal: (spot) => isLegalSpot(limits, spot),
    around(centre, spread) {
      const inDoubt: Constraint[] = [];
      for (const constraint of constraints) {
        const short = shortfall(constraint, centre, radius);
        if (short > spread) return null;
        if (short > -spread - SAFETY_MARGIN) inDoubt.push(constraint);
      }
      return inDoubt.length < constraints.length ? placesFor({ radius, constraints: inDoubt }) : this;
    },
  };
}

/** The legal spot nearest to a point, or null if none is within `reach`. It never misses the last spot left. */
export function nearestSpot(limits: BaseLimits, point: Point, reach: Length): Point | null {
  return nearestPlace(point, reach, nudge(limits, point) ?? point, placesFor(limits));
}

/** Whether a table has a legal spot. This is much quicker than finding the nearest. */
export function hasSpot(limits: BaseLimits, table: Table): boolean {
  const { centre } = tableShape(table);
  return !!nearestPlace(centre, table.width + table.depth, centre, placesFor(limits), Infinity);
}

/**
 * Where a base stands to be just within, or just beyond, a landmark's distance. For contact it stays just outside, so
 * as not to overlap.
 */
export function besideLandmark(landmark: Landmark, radius: Length, side: Point, within: boolean): Point {
  const hair = within && landmark.distance > 0 ? -SAFETY_MARGIN : SAFETY_MARGIN;
  return whole(pointOutside(landmark.shape, side, landmark.distance + radius + hair));
}
