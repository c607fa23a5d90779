// Shapes and distances in inches, as the written rules give them.
import { apart, gap, gapToShape, INCH, isWhollyIn, ROUNDING } from '../../../testing/tape.ts';

export function spot(x: number, y: number) {
  return { x: x * INCH, y: y * INCH };
}

export function disc(centre, radius: number) {
  return { kind: 'circle', centre, radius: radius * INCH };
}

/** The point half a turn round the table's centre. */
export function opposite({ table }, { x, y }) {
  return { x: table.width - x, y: table.depth - y };
}

/** The table's corner nearest to a side's zone. One coordinate is that of its own edge. */
export function homeOf({ table }, seat: number) {
  const { centre } = table.zones.find((zone) => zone.seat === seat).shape;
  return { x: 2 * centre.x > table.width ? table.width : 0, y: 2 * centre.y > table.depth ? table.depth : 0 };
}

/** From `near` to `far` inches in from the edge through a corner: a long edge for `y`, and a short one for `x`. */
export function strip({ table }, corner, axis: 'x' | 'y', near: number, far: number) {
  const middle = Math.abs(corner[axis] - ((near + far) / 2) * INCH);
  return {
    kind: 'box',
    angle: 0,
    centre: { x: table.width / 2, y: table.depth / 2, [axis]: middle },
    width: table.width,
    depth: table.depth,
    [axis === 'x' ? 'width' : 'depth']: (far - near) * INCH,
  };
}

/** Whether a round base is wholly in a circle or an upright box. */
export function isInside(piece, shape): boolean {
  if (shape.kind !== 'circle') return isWhollyIn(piece, shape);
  return apart(piece.at, shape.centre) + piece.radius <= shape.radius + ROUNDING;
}

/** It may touch. */
export function isOutside(piece, shape): boolean {
  return gapToShape(piece, shape) >= -ROUNDING;
}

/** Each of these is in inches, from the edge of a round base to the nearest of some things. */
export function fromPieces(piece, others): number {
  return Math.min(...others.map((other) => gap(piece, other))) / INCH;
}

export function fromTerrain(piece, { table }, kind: string): number {
  const pieces = table.terrain.filter((each) => each.kind === kind);
  return Math.min(...pieces.map(({ shape }) => gapToShape(piece, shape))) / INCH;
}

export function fromLongEdges({ at, radius }, { table }): number {
  return (Math.min(at.y, table.depth - at.y) - radius) / INCH;
}

export function fromEdges(piece, state): number {
  const { at, radius } = piece;
  return Math.min(fromLongEdges(piece, state), (Math.min(at.x, state.table.width - at.x) - radius) / INCH);
}

const HAIR = ROUNDING / INCH;

export function isAtLeast(distance: number, least: number): boolean {
  return distance >= Math.max(0, least) - HAIR;
}

export function isAtMost(distance: number, most: number): boolean {
  return distance <= most + HAIR;
}

/** "Not within" leaves out the distance itself. */
export function isBeyond(distance: number, limit: number): boolean {
  return limit > 0 ? distance > limit : isAtLeast(distance, 0);
}
