// What a block meets as it goes straight ahead.
import { type Footprint, offsetFrom, type Stance } from './blocks.ts';
import type { Length } from './length.ts';
import type { Point } from './point.ts';
import { type Box, corners, extentOf, type Shape } from './shape.ts';

/** An endless strip of the table. Lengths along it are measured from `from`, and `ahead` is a unit vector. */
export interface Lane {
  readonly from: Point;
  readonly ahead: Point;
}

/** Where something begins and ends along a lane. */
export interface Span {
  readonly near: Length;
  readonly far: Length;
}

/** Cached, since a search asks about the same few boxes thousands of times. */
const knownCorners = new WeakMap<Box, Point[]>();

export function laneOf({ at, facing }: Stance): Lane {
  return { from: at, ahead: offsetFrom(facing, 1) };
}

function alongLane({ from, ahead }: Lane, { x, y }: Point): Length {
  return (x - from.x) * ahead.x + (y - from.y) * ahead.y;
}

function asideOfLane({ from, ahead }: Lane, { x, y }: Point): Length {
  return (y - from.y) * ahead.x - (x - from.x) * ahead.y;
}

function cornersOf(box: Box): Point[] {
  const known = knownCorners.get(box);
  if (known) return known;
  const outline = corners(box);
  knownCorners.set(box, outline);
  return outline;
}

/** The part of a shape that is less than `halfWidth` from the middle of a lane, if any is. */
export function spanInLane(lane: Lane, halfWidth: Length, shape: Shape): Span | undefined {
  const outside = Math.max(0, Math.abs(asideOfLane(lane, shape.centre)) - halfWidth);
  if (halfWidth <= 0 || outside >= extentOf(shape)) return undefined;
  if (shape.kind === 'circle') {
    const middle = alongLane(lane, shape.centre);
    const halfChord = Math.sqrt(shape.radius * shape.radius - outside * outside);
    return { near: middle - halfChord, far: middle + halfChord };
  }

  const outline = cornersOf(shape);
  let near = Infinity;
  let far = -Infinity;
  let last = outline[3] ?? shape.centre;
  let start = asideOfLane(lane, last);
  for (const corner of outline) {
    const end = asideOfLane(lane, corner);
    if (Math.min(start, end) < halfWidth && Math.max(start, end) > -halfWidth) {
      // The shares of this side at which it enters and leaves the lane.
      const edge = end > start ? halfWidth : -halfWidth;
      const enters = Math.abs(start) <= halfWidth ? 0 : (-edge - start) / (end - start);
      const leaves = Math.abs(end) <= halfWidth ? 1 : (edge - start) / (end - start);
      const base = alongLane(lane, last);
      const length = alongLane(lane, corner) - base;
      near = Math.min(near, base + enters * length, base + leaves * length);
      far = Math.max(far, base + enters * length, base + leaves * length);
    }
    last = corner;
    start = end;
  }
  return near <= far ? { near, far } : undefined;
}

/**
 * How far a block can go straight ahead before it runs into one of some shapes: 0 if it is in one already, and
 * Infinity if none is in its way. It slips past whatever reaches no more than `graze` into its path.
 */
export function roomAhead(
  { width, depth }: Footprint,
  stance: Stance,
  shapes: readonly Shape[],
  graze: Length,
): Length {
  const lane = laneOf(stance);
  let room = Infinity;
  for (const shape of shapes) {
    const span = spanInLane(lane, width / 2 - graze, shape);
    if (span && span.far > graze - depth / 2) room = Math.min(room, span.near - depth / 2);
  }
  return Math.max(0, Math.floor(room));
}
