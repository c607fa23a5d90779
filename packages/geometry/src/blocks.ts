import { type Angle, direction } from './angle.ts';
import type { Length } from './length.ts';
import { add, distance, type Point, scale } from './point.ts';
import {
  type Box,
  corners,
  distanceTo,
  extentOf,
  gap,
  pointOutside,
  type Shape,
  whollyInside,
} from './shape.ts';

/** Where a block stands and which way it faces. At 0 its front is its top edge. */
export interface Stance {
  readonly at: Point;
  readonly facing: Angle;
}

export interface Footprint {
  readonly width: Length;
  readonly depth: Length;
}

export function blockAt({ width, depth }: Footprint, { at, facing }: Stance): Box {
  return { kind: 'box', centre: at, width, depth, angle: facing };
}

/** The vector that goes so far ahead of a facing, and so far to its right. */
export function offsetFrom(facing: Angle, ahead: Length, right: Length = 0): Point {
  const { x, y } = direction(facing);
  const back = 0 - ahead;
  return { x: right * x - back * y, y: right * y + back * x };
}

/** Each side as its two ends, clockwise. */
export function sides(box: Box): [Point, Point][] {
  const outline = corners(box);
  return outline.map((corner, index) => [corner, outline[(index + 1) % outline.length] ?? corner]);
}

/** How far a box reaches from its centre along the unit vector (`x`, `y`). */
function reachAlong(box: Box, x: number, y: number): Length {
  const along = direction(box.angle);
  return (
    (Math.abs(along.x * x + along.y * y) * box.width + Math.abs(along.x * y - along.y * x) * box.depth) / 2
  );
}

function gapAlong(a: Box, b: Box, x: number, y: number): Length {
  const between = (b.centre.x - a.centre.x) * x + (b.centre.y - a.centre.y) * y;
  return Math.abs(between) - reachAlong(a, x, y) - reachAlong(b, x, y);
}

/** The widest gap along any of their four axes, which is negative only if they overlap. */
function separation(a: Box, b: Box): Length {
  let widest = -Infinity;
  for (const { angle } of [a, b]) {
    const { x, y } = direction(angle);
    widest = Math.max(widest, gapAlong(a, b, y, -x), gapAlong(a, b, x, y));
  }
  return widest;
}

function fromCorners(box: Box, to: Box): Length {
  let nearest = Infinity;
  for (const corner of corners(box)) nearest = Math.min(nearest, distanceTo(to, corner));
  return nearest;
}

/** Nearest edge to nearest edge, between any two shapes; negative where they overlap. */
export function gapBetween(a: Shape, b: Shape): Length {
  if (a.kind === 'circle') return gap(a, b);
  if (b.kind === 'circle') return gap(b, a);
  const apart = separation(a, b);
  return apart <= 0 ? apart : Math.min(fromCorners(a, b), fromCorners(b, a));
}

/** Whether two shapes are at least `clearance` apart. Most are well apart, which is quicker to show. */
export function areApart(a: Shape, b: Shape, clearance: Length): boolean {
  if (distance(a.centre, b.centre) - extentOf(a) - extentOf(b) > clearance) return true;
  if (a.kind === 'box' && b.kind === 'box' && separation(a, b) > clearance + 1) return true;
  return gapBetween(a, b) >= clearance;
}

export function boxInside(box: Box, shape: Shape): boolean {
  return corners(box).every((corner) => distanceTo(shape, corner) <= 0);
}

export function liesWithin(inner: Shape, outer: Shape): boolean {
  return inner.kind === 'box' ? boxInside(inner, outer) : whollyInside(inner, outer);
}

/** The ground that a box covers on its way straight ahead or straight to the side. */
export function swept(box: Box, ahead: Length, right: Length): Box {
  const centre = add(box.centre, scale(offsetFrom(box.angle, ahead, right), 0.5));
  const footprint = { width: box.width + Math.abs(right), depth: box.depth + Math.abs(ahead) };
  return blockAt(footprint, { at: centre, facing: box.angle });
}

/** The two ends of the shortest line from one shape to another. */
export function shortestLine(a: Shape, b: Shape): [Point, Point] {
  const pivots = (shape: Shape): Point[] => (shape.kind === 'box' ? corners(shape) : [shape.centre]);
  const onto = (shape: Shape, point: Point): Point => pointOutside(shape, point, 0);
  const lines = [
    ...pivots(a).map((point): [Point, Point] => [onto(a, onto(b, point)), onto(b, point)]),
    ...pivots(b).map((point): [Point, Point] => [onto(a, point), onto(b, onto(a, point))]),
  ];
  const lengthOf = ([from, to]: [Point, Point]): Length => distance(from, to);
  return lines.reduce((best, line) => (lengthOf(line) < lengthOf(best) ? line : best));
}
