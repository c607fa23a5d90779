import {
  circle,
  distance,
  distanceTo,
  edgesAround,
  findRoute,
  gap,
  type Length,
  type Obstacle,
  type Point,
  pointOutside,
  type Route,
  routeEnd,
  routeLength,
  shorten,
  touching,
  whole,
} from '@sandtable/geometry';
import { barsTheWay } from './constraint.ts';
import type { FlipInput, Landmark, PathInput, SpatialInput } from './input.ts';
import { longestAllowance } from './path.ts';
import { type Footing, HAIR, isLegalSpot, nearestTo, nudge } from './spot.ts';
import { nearestSpotAlong } from './spot-critical.ts';

/** Where a base stands to be just within, or just beyond, a landmark's distance. Contact is never within. */
export function besideLandmark(landmark: Landmark, radius: Length, side: Point, within: boolean): Point {
  const hair = within && landmark.distance > 0 ? -HAIR : HAIR;
  return whole(pointOutside(landmark.shape, side, landmark.distance + radius + hair));
}

/** Contact on the side that is reached first or, if that is barred, as little further round as is not. */
function firstContact(input: PathInput | FlipInput, { shape, distance: apart }: Landmark): Point[] {
  const offset = apart + input.radius + HAIR;
  const spot = nearestSpotAlong(input, edgesAround(shape, offset), pointOutside(shape, input.from, offset));
  return spot ? [spot] : [];
}

/** What a whole route must stay inside. A drag past it stops at its edge. */
export function boundsOf({ radius, constraints }: PathInput): Footing {
  return {
    radius,
    constraints: constraints.filter(({ kind, throughout }) => kind === 'inside' && throughout),
  };
}

/**
 * Where a player who points here means a base to stand: at a landmark or a legal spot if there is one
 * within `pull`, and otherwise exactly here, legal or not.
 */
export function settle(input: SpatialInput, pointed: Point, pull: Length): Point {
  const point = input.kind === 'path' ? (nudge(boundsOf(input), pointed) ?? pointed) : pointed;
  const base = circle(point, input.radius);
  const snaps = input.landmarks.flatMap((landmark) => {
    const beyond = gap(base, landmark.shape) - landmark.distance;
    const isContact = landmark.distance <= 0;
    if (isContact ? beyond > pull : Math.abs(beyond) > pull) return [];
    const isOnIt = isContact && input.kind !== 'place' && distanceTo(landmark.shape, point) < 0;
    return isOnIt
      ? firstContact(input, landmark)
      : [besideLandmark(landmark, input.radius, point, beyond <= 0)];
  });
  const snapped = nearestTo(
    point,
    snaps.filter((spot) => isLegalSpot(input, spot)),
  );
  if (snapped) return snapped;
  const nudged = nudge(input, point);
  return nudged && distance(point, nudged) <= pull + input.radius ? nudged : whole(point);
}

/** What a base must go round on its way to a goal. */
export function obstaclesFor(input: PathInput, goal: Point): Obstacle[] {
  return input.constraints.flatMap((constraint) => {
    if (constraint.kind !== 'clear' || !barsTheWay(constraint, circle(input.from, input.radius))) return [];
    if (constraint.unlessTouching && touching(circle(goal, input.radius), constraint.shape)) return [];
    const margin = constraint.exclusive ? 1e-6 : 0;
    return [{ shape: constraint.shape, clearance: constraint.distance + input.radius + margin }];
  });
}

/**
 * The route that a drag means: on from the corners already set, round obstacles to the goal, and stopped at
 * the limit. One that is no more than `pull` over a shorter allowance stops there, rather than pay for more.
 */
export function steer(input: PathInput, corners: readonly Point[], goal: Point, pull: Length): Route {
  const set: Route = [input.from, ...corners];
  const bounds = boundsOf(input);
  const inBounds = (corner: Point): boolean => isLegalSpot(bounds, corner);
  const onward = findRoute(routeEnd(set), goal, obstaclesFor(input, goal), inBounds)?.slice(1) ?? [goal];
  const route: Route = [...set, ...onward];

  const length = routeLength(route);
  const isAtLandmark = input.landmarks.some(
    (landmark) => Math.abs(gap(circle(goal, input.radius), landmark.shape) - landmark.distance) <= 2 * HAIR,
  );
  const slack = isAtLandmark ? 0 : pull;
  const limit = input.allowances.find((allowance) => length <= allowance.length + slack);
  return shorten(route, (limit ?? longestAllowance(input)).length);
}
