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
  return pivots.flatMap((pivot, quarter) =>
    Array.from({ length: STEPS_PER_QUARTER }, (_, step) => {
      const angle = start + (quarter * STEPS_PER_QUARTER + step + 0.5) * STEP;
      return whole(add(pivot, scale(direction(angle), reach)));
    }),
  );
}

function isClear(obstacles: readonly Obstacle[], from: Point, to: Point): boolean {
  return obstacles.every(({ shape, clearance }) => keepsClear(shape, from, to, clearance));
}

function isFree(obstacles: readonly Obstacle[], point: Point): boolean {
  return obstacles.every(
    ({ shape, clearance }) =>
      isFarFrom(shape, point, point, clearance) || distanceTo(shape, point) >= clearance,
  );
}

function turnsRound(obstacles: readonly Obstacle[], allowed: (corner: Point) => boolean): Point[] {
  return obstacles.flatMap(waypoints).filter((point) => allowed(point) && isFree(obstacles, point));
}

interface Stop {
  readonly point: Point;
  travelled: Length;
  previous: Stop | null;
}

function routeTo(stop: Stop): Route {
  return stop.previous ? [...routeTo(stop.previous), stop.point] : [stop.point];
}

/** A short route round the obstacles that turns only where `allowed`, by A*; null if there is none. */
export function findRoute(
  from: Point,
  to: Point,
  obstacles: readonly Obstacle[],
  allowed: (corner: Point) => boolean,
): Route | null {
  if (isClear(obstacles, from, to)) return [from, to];
  if (!isFree(obstacles, to)) return null;

  const stopAt = (point: Point, travelled: Length): Stop & { readonly toGoal: Length } => {
    return { point, toGoal: distance(point, to), travelled, previous: null };
  };
  const goal = stopAt(to, Infinity);
  const turns = turnsRound(obstacles, allowed);
  const open = new Set([goal, ...turns.map((point) => stopAt(point, Infinity))]);

  let current = stopAt(from, 0);
  while (current !== goal) {
    let best = goal;
    for (const stop of open) {
      const travelled = current.travelled + distance(current.point, stop.point);
      const isShorter = travelled < stop.travelled && travelled + stop.toGoal <= goal.travelled;
      if (isShorter && isClear(obstacles, current.point, stop.point)) {
        stop.travelled = travelled;
        stop.previous = current;
      }
      if (stop.travelled + stop.toGoal < best.travelled + best.toGoal) best = stop;
    }
    if (best.travelled === Infinity) return null;
    open.delete(best);
    current = best;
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
  let reached: Stop[] | undefined;

  function explore(): Stop[] {
    const turns = turnsRound(obstacles, (point) => distance(from, point) < limit && allowed(point));
    const open = new Set(turns.map((point): Stop => ({ point, travelled: limit, previous: null })));
    const done: Stop[] = [];
    let current: Stop | undefined = { point: from, travelled: 0, previous: null };
    while (current) {
      let next: Stop | undefined;
      for (const stop of open) {
        const travelled = current.travelled + distance(current.point, stop.point);
        if (travelled < stop.travelled && isClear(obstacles, current.point, stop.point)) {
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
    if (isClear(obstacles, from, to)) return [from, to];
    reached ??= explore();
    const lengthBy = (stop: Stop): Length => stop.travelled + distance(stop.point, to);
    const last = reached
      .filter((stop) => lengthBy(stop) <= limit)
      .sort((a, b) => lengthBy(a) - lengthBy(b))
      .find((stop) => isClear(obstacles, stop.point, to));
    return last ? [...routeTo(last), to] : null;
  };
}
