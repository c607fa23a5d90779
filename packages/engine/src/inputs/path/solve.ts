import {
  circle,
  findRoute,
  gap,
  type Length,
  type Obstacle,
  type Point,
  type Route,
  routeEnd,
  routeLength,
  shorten,
  touching,
} from '@sandtable/geometry';
import { appliesAlongRoute } from '../../core/constraint.ts';
import { type BaseLimits, isLegalSpot, SAFETY_MARGIN } from '../place/solve.ts';
import { longestAllowance } from './check.ts';
import type { PathInput } from './input.ts';

/** What a whole route must stay inside. A drag past it stops at its edge. */
export function boundsOf({ radius, constraints }: PathInput): BaseLimits {
  return {
    radius,
    constraints: constraints.filter(({ kind, throughout }) => kind === 'inside' && throughout),
  };
}

/** What a base must go round on its way to a goal. */
export function obstaclesFor(input: PathInput, goal: Point): Obstacle[] {
  return input.constraints.flatMap((constraint) => {
    if (constraint.kind !== 'clear' || !appliesAlongRoute(constraint, circle(input.from, input.radius)))
      return [];
    if (constraint.unlessTouching && touching(circle(goal, input.radius), constraint.shape)) return [];
    const margin = constraint.exclusive ? 1e-6 : 0;
    return [{ shape: constraint.shape, clearance: constraint.distance + input.radius + margin }];
  });
}

/**
 * The route for a drag: through the corners already set, round obstacles to the goal, and cut at the longest
 * allowance. A route that is at most `pull` over a shorter allowance is cut there instead, so as not to use a longer
 * one.
 */
export function steer(input: PathInput, corners: readonly Point[], goal: Point, pull: Length): Route {
  const set: Route = [input.from, ...corners];
  const bounds = boundsOf(input);
  const inBounds = (corner: Point): boolean => isLegalSpot(bounds, corner);
  const onward = findRoute(routeEnd(set), goal, obstaclesFor(input, goal), inBounds)?.slice(1) ?? [goal];
  const route: Route = [...set, ...onward];

  const length = routeLength(route);
  const isAtLandmark = input.landmarks.some(
    (landmark) =>
      Math.abs(gap(circle(goal, input.radius), landmark.shape) - landmark.distance) <= 2 * SAFETY_MARGIN,
  );
  const slack = isAtLandmark ? 0 : pull;
  const limit = input.allowances.find((allowance) => length <= allowance.length + slack);
  return shorten(route, (limit ?? longestAllowance(input)).length);
}
