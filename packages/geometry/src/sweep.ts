import type { Length } from './length.ts';
import { cross, distance, nearestOnSegment, type Point, subtract } from './point.ts';
import { type Box, corners, distanceTo, extentOf, type Shape, toBoxAxes } from './shape.ts';

/**
 * How deep a segment cuts into a box; negative if it misses. It misses only if one of the box's axes, or
 * the segment's own line, parts them.
 */
function cutInto(box: Box, from: Point, to: Point): Length {
  const a = toBoxAxes(box, from);
  const b = toBoxAxes(box, to);
  const x = box.width / 2;
  const y = box.depth / 2;
  const alongAxes = Math.min(
    x - Math.min(a.x, b.x),
    x + Math.max(a.x, b.x),
    y - Math.min(a.y, b.y),
    y + Math.max(a.y, b.y),
  );
  const length = distance(a, b);
  if (alongAxes < 0 || length === 0) return alongAxes;
  const along = subtract(b, a);
  const across = x * Math.abs(along.y) + y * Math.abs(along.x) - Math.abs(cross(along, a));
  return Math.min(alongAxes, across / length);
}

/** How near a straight leg comes to a shape; zero if it grazes it, and negative if it cuts it. */
export function closestApproach(shape: Shape, from: Point, to: Point): Length {
  const cut = shape.kind === 'box' ? cutInto(shape, from, to) : -1;
  if (cut >= 0) return 0 - cut;
  const ends = Math.min(distanceTo(shape, from), distanceTo(shape, to));
  if (shape.kind === 'circle') {
    return Math.min(ends, distanceTo(shape, nearestOnSegment(shape.centre, from, to)));
  }
  let nearest = ends;
  for (const corner of corners(shape))
    nearest = Math.min(nearest, distance(corner, nearestOnSegment(corner, from, to)));
  return nearest;
}

/** A cheap test that spares most shapes an exact one: true only if the leg's bounding box is well beyond `clearance`. */
export function isFarFrom(shape: Shape, from: Point, to: Point, clearance: Length): boolean {
  const { x, y } = shape.centre;
  const reach = clearance + extentOf(shape) + 1;
  return (
    Math.min(from.x, to.x) > x + reach ||
    Math.max(from.x, to.x) < x - reach ||
    Math.min(from.y, to.y) > y + reach ||
    Math.max(from.y, to.y) < y - reach
  );
}

export function crosses(shape: Shape, from: Point, to: Point): boolean {
  if (isFarFrom(shape, from, to, 0)) return false;
  return shape.kind === 'box' ? cutInto(shape, from, to) >= 0 : closestApproach(shape, from, to) <= 0;
}

/** Whether a leg keeps at least `clearance` from a shape. Most shapes are far off, so that is tried first. */
export function keepsClear(shape: Shape, from: Point, to: Point, clearance: Length): boolean {
  if (isFarFrom(shape, from, to, clearance)) return true;
  const fromCentre = distance(shape.centre, nearestOnSegment(shape.centre, from, to));
  return fromCentre - extentOf(shape) > clearance + 1 || closestApproach(shape, from, to) >= clearance;
}
