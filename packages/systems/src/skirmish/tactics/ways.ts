import { SAFETY_MARGIN } from '@sandtable/engine';
import {
  add,
  distance,
  heading,
  inches,
  keepsClear,
  type Length,
  nearestOnSegment,
  type Obstacle,
  type Point,
  type Route,
  routeLength,
  scale,
  whole,
} from '@sandtable/geometry';
import { once } from '../../common/once.ts';
import { BASE_RADIUS } from '../ground.ts';
import type { SkirmishState } from '../state.ts';

type Table = SkirmishState['table'];

const SIDESTEPS: readonly Length[] = [1, -1, 2, -2, 3, -3, 4.5, -4.5].map(inches);
/** What is added to a distance when no route with one corner will do. */
const LONG_WAY_ROUND: Length = inches(3);

function inTheWay(obstacles: readonly Obstacle[], from: Point, to: Point): Obstacle | undefined {
  return obstacles.find(({ shape, clearance }) => !keepsClear(shape, from, to, clearance));
}

/** A route with one corner at most. It misses some that `findRoute` finds, at a small part of the cost. */
export function dogleg(from: Point, to: Point, obstacles: readonly Obstacle[]): Route | undefined {
  const first = inTheWay(obstacles, from, to);
  if (!first) return [from, to];
  const abreast = nearestOnSegment(first.shape.centre, from, to);
  const { x, y } = heading(from, to);
  for (const sidestep of SIDESTEPS) {
    const corner = whole(add(abreast, scale({ x: -y, y: x }, sidestep)));
    if (!inTheWay(obstacles, from, corner) && !inTheWay(obstacles, corner, to)) return [from, corner, to];
  }
  return undefined;
}

const walls = once((table: Table): Obstacle[] =>
  table.terrain.filter(({ kind }) => kind === 'tall').map(({ shape }) => ({ shape, clearance: BASE_RADIUS })),
);

/** Whether no tall terrain stands between two centres: a rough guide to sight. */
export function hasLine(table: Table, from: Point, to: Point): boolean {
  return walls(table).every(({ shape }) => keepsClear(shape, from, to, 0));
}

/** Where a base would touch the nearer short edge, straight across from a point. */
export function exitFrom({ width }: Table, { x, y }: Point): Point {
  return { x: x < width / 2 ? BASE_RADIUS + SAFETY_MARGIN : width - BASE_RADIUS - SAFETY_MARGIN, y };
}

/** How far a model has to go from a point to a short edge, round tall terrain. */
export const wayOut = once((table: Table) =>
  once((from: Point): Length => {
    const exit = exitFrom(table, from);
    const route = dogleg(from, exit, walls(table));
    return route ? routeLength(route) : distance(from, exit) + LONG_WAY_ROUND;
  }),
);
