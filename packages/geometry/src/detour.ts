import { degrees, direction } from './angle.ts';
import { type Length, TOLERANCE } from './length.ts';
import { add, distance, type Point, scale, whole } from './point.ts';
import type { Route } from './route.ts';
import { corners, distanceTo, type Shape } from './shape.ts';
import { isFarFrom, keepsClear } from './sweep.ts';

/** A shape that a moving point must stay `clearance` away from. */
export interface Obstacle {
  readonly shape: Shape;
  readonly clearance: Length;
}

const STEPS_PER_QUARTER = 4;
const STEP = degrees(90) / STEPS_PER_QUARTER;

/** The corners of a polygon drawn just outside the obstacle, so that its sides are clear legs. */
function waypoints({ shape, clearance }: Obstacle): Point[] {
  const { centre } = shape;
  const pivots = shape.kind === 'box' ? corners(shape) : [centre, centre, centre, centre];
  const start = shape.kind === 'box' ? shape.angle : 0;
  const radius = clearance + (shape.kind === 'circle' ? shape.radius : 0);
  const reach = (radius + TOLERANCE) / direction(STEP / 2).x;
  const points: Point[] = [];
  for (const pivot of pivots) {
    for (let step = 0; step < STEPS_PER_QUARTER; step += 1)
      points.push(whole(add(pivot, scale(direction(start + (points.length + 0.5) * STEP), reach))));
  }
  return points;
}

/** A test of legs. It tries first the obstacle that was last in the way, since a search tries many legs that are alike. */
function legTest(obstacles: readonly Obstacle[]): (from: Point, to: Point) => boolean {
  let last: Obstacle | undefined;
  return (from, to) => {
    if (last && !keepsClear(last.shape, from, to, last.clearance)) return false;
    for (const obstacle of obstacles) {
      if (keepsClear(obstacle.shape, from, to, obstacle.clearance)) continue;
      last = obstacle;
      return false;
    }
    return true;
  };
}

function isFree(obstacles: readonly Obstacle[], point: Point): boolean {
  return obstacles.every(
    ({ shape, clearance }) =>
      isFarFrom(shape, point, point, clearance) || distanceTo(shape, point) >= clearance,
  );
}

interface Stop {
  readonly point: Point;
  travelled: Length;
  previous: Stop | null;
}

function routeTo(stop: Stop): Route {
  return stop.previous ? [...routeTo(stop.previous), stop.point] : [stop.point];
}

/** A stop on the way to one goal. */
interface Turning extends Stop {
  readonly toGoal: Length;
  /** No route by way of it is shorter than this. */
  readonly least: Length;
  /** How many of the stops that have been reached it has been tried from. */
  tried: number;
}

/**
 * A short route round the obstacles that turns only where `allowed`, by A*; null if there is none. Testing legs is
 * most of the work, so those to a stop are tested only once it could be on the best route.
 */
export function findRoute(
  from: Point,
  to: Point,
  obstacles: readonly Obstacle[],
  allowed: (corner: Point) => boolean,
): Route | null {
  const isClear = legTest(obstacles);
  if (isClear(from, to)) return [from, to];
  if (!isFree(obstacles, to)) return null;

  function stopAt(point: Point): Turning {
    const toGoal = distance(point, to);
    return {
      point,
      travelled: Infinity,
      previous: null,
      toGoal,
      least: distance(from, point) + toGoal,
      tried: 0,
    };
  }
  const goal = stopAt(to);
  const turns = obstacles.flatMap(waypoints).map(stopAt);
  const open = new Set([goal, ...turns.sort((a, b) => a.least - b.least)]);
  const reached: Stop[] = [{ point: from, travelled: 0, previous: null }];

  function tryLegsTo(stop: Turning): void {
    for (; stop.tried < reached.length; stop.tried += 1) {
      const previous = reached[stop.tried] as Stop;
      const travelled = previous.travelled + distance(previous.point, stop.point);
      if (travelled < stop.travelled && isClear(previous.point, stop.point)) {
        stop.travelled = travelled;
        stop.previous = previous;
      }
    }
  }

  while (open.has(goal)) {
    let best = goal;
    for (const stop of open) {
      if (stop.least > best.travelled + best.toGoal) break;
      if (stop.tried === 0 && stop !== goal && !(isFree(obstacles, stop.point) && allowed(stop.point)))
        open.delete(stop);
      else tryLegsTo(stop);
      if (stop.travelled + stop.toGoal < best.travelled + best.toGoal) best = stop;
    }
    if (best.travelled === Infinity) return null;
    open.delete(best);
    reached.push(best);
  }
  return routeTo(goal);
}

/**
 * Short routes from one point to any other, none longer than `limit`. The ways round the obstacles are worked out
 * once, and only if a straight line fails, so it suits many goals from one start.
 */
export function routesFrom(
  from: Point,
  obstacles: readonly Obstacle[],
  allowed: (corner: Point) => boolean,
  limit: Length,
): (to: Point) => Route | null {
  const isClear = legTest(obstacles);
  let reached: Stop[] | undefined;

  function explore(): Stop[] {
    const turns = obstacles
      .flatMap(waypoints)
      .filter((point) => distance(from, point) < limit && isFree(obstacles, point) && allowed(point));
    const open = new Set(turns.map((point): Stop => ({ point, travelled: limit, previous: null })));
    const done: Stop[] = [];
    let current: Stop | undefined = { point: from, travelled: 0, previous: null };
    while (current) {
      let next: Stop | undefined;
      for (const stop of open) {
        const travelled = current.travelled + distance(current.point, stop.point);
        if (travelled < stop.travelled && isClear(current.point, stop.point)) {
          stop.travelled = travelled;
          stop.previous = current;
        }
        if (stop.travelled < (next?.travelled ?? limit)) next = stop;
      }
      done.push(current);
      if (next) open.delete(next);
      current = next;
    }
    return done;
  }

  return (to) => {
    if (distance(from, to) > limit) return null;
    if (distance(from, to) === 0) return [from];
    if (isClear(from, to)) return [from, to];
    reached ??= explore();
    const lengthBy = (stop: Stop): Length => stop.travelled + distance(stop.point, to);
    const last = reached
      .filter((stop) => lengthBy(stop) <= limit)
      .sort((a, b) => lengthBy(a) - lengthBy(b))
      .find((stop) => isClear(stop.point, to));
    return last ? [...routeTo(last), to] : null;
  };
}
