// Where one member of a formation can get to. It is cached, since a drag asks for each member at every move of the pointer.

import {
  distance,
  distanceTo,
  type Length,
  type Point,
  type Route,
  routeEnd,
  routesFrom,
  shorten,
  toward,
  whole,
} from '@sandtable/geometry';
import { checkRoute, longestAllowance } from '../path/check.ts';
import type { PathInput } from '../path/input.ts';
import { boundsOf, obstaclesFor } from '../path/solve.ts';
import { isLegalSpot, nudge, SAFETY_MARGIN } from '../place/solve.ts';
import { pathOf } from './check.ts';
import type { FormationInput } from './input.ts';

/** How far routes are searched, as a multiple of the allowance. For a goal beyond that, only its direction counts. */
const HORIZON = 1.75;

interface Finder {
  readonly path: PathInput;
  routeTo(to: Point): Route | null;
}

/** Only what is in range can matter, and most of a table is not. */
function finderFor(full: PathInput, range: Length): Finder {
  const constraints = full.constraints.filter(
    (limit) =>
      limit.kind !== 'clear' ||
      distanceTo(limit.shape, full.from) <= range + limit.distance + full.radius + SAFETY_MARGIN,
  );
  const path = { ...full, constraints };
  const bounds = boundsOf(path);
  return {
    path,
    routeTo: routesFrom(
      path.from,
      obstaclesFor(path, path.from),
      (corner) => isLegalSpot(bounds, corner),
      range,
    ),
  };
}

const finders = new WeakMap<FormationInput, Map<string, Finder>>();

function finderOf(input: FormationInput, member: number, horizon: number): Finder | undefined {
  const known = finders.get(input) ?? new Map<string, Finder>();
  finders.set(input, known);
  const key = `${member} ${horizon}`;
  const path = known.has(key) ? undefined : pathOf(input, member);
  if (path) known.set(key, finderFor(path, horizon * longestAllowance(path).length));
  return known.get(key);
}

/** A member's legal route to a spot, if it has one. */
export function routeFor(input: FormationInput, member: number, to: Point): Route | null {
  const finder = finderOf(input, member, 1);
  if (!finder) return isLegalSpot(input, to) ? [to] : null;
  const { path, routeTo } = finder;
  const route =
    distance(path.from, to) <= longestAllowance(path).length && isLegalSpot(path, to) && routeTo(to);
  return route && !checkRoute(path, route) ? route : null;
}

/** How far a member gets toward a goal, round whatever is in the way. */
export function advance(input: FormationInput, member: number, goal: Point): Point {
  const finder = finderOf(input, member, HORIZON);
  if (!finder) return whole(goal);
  const { path, routeTo } = finder;
  const { length } = longestAllowance(path);
  const aim = toward(path.from, goal, Math.min(distance(path.from, goal), (length * (1 + HORIZON)) / 2));
  // A goal that nobody could stand on has no route, so the nearest one that is free stands in for it.
  const free = nudge(path, aim) ?? whole(aim);
  return routeEnd(shorten(routeTo(free) ?? [path.from, free], length));
}
