import { type Angle, direction, turn } from './angle.ts';
import { clamp } from './clamp.ts';
import { type Length, TOLERANCE } from './length.ts';
import { add, distance, type Point, toward } from './point.ts';

export interface Circle {
  readonly kind: 'circle';
  readonly centre: Point;
  readonly radius: Length;
}

/** A rectangle, turned about its centre. With no width or no depth it is a line. */
export interface Box {
  readonly kind: 'box';
  readonly centre: Point;
  readonly width: Length;
  readonly depth: Length;
  readonly angle: Angle;
}

export type Shape = Circle | Box;

export function circle(centre: Point, radius: Length): Circle {
  return { kind: 'circle', centre, radius };
}

/** The upright box between two opposite corners. */
export function boxBetween(a: Point, b: Point): Box {
  const centre = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  return { kind: 'box', centre, width: Math.abs(a.x - b.x), depth: Math.abs(a.y - b.y), angle: 0 };
}

/** A table point, in axes that lie along the box from its centre. */
export function toBoxAxes({ centre, angle }: Box, point: Point): Point {
  const axis = direction(angle);
  const x = point.x - centre.x;
  const y = point.y - centre.y;
  return { x: axis.x * x + axis.y * y, y: axis.x * y - axis.y * x };
}

export function fromBoxAxes(box: Box, point: Point): Point {
  return add(box.centre, turn(point, direction(box.angle)));
}

/** Clockwise, starting with the corner on the positive side of both of the box's axes. */
export function corners({ centre, width, depth, angle }: Box): Point[] {
  // In plain numbers, since the rules spend much of their time here, and each point that is made must be collected.
  const { x, y } = centre;
  const axis = direction(angle);
  const acrossX = (width / 2) * axis.x;
  const acrossY = (width / 2) * axis.y;
  const downX = (depth / 2) * axis.y;
  const downY = (depth / 2) * axis.x;
  return [
    { x: x + (acrossX - downX), y: y + (acrossY + downY) },
    { x: x - (acrossX + downX), y: y - (acrossY - downY) },
    { x: x - (acrossX - downX), y: y - (acrossY + downY) },
    { x: x + (acrossX + downX), y: y + (acrossY - downY) },
  ];
}

/** No part of the shape is further than this from its centre. It is quick, not tight. */
export function extentOf(shape: Shape): Length {
  return shape.kind === 'circle' ? shape.radius : (shape.width + shape.depth) / 2;
}

/** From a point to the shape's edge; negative inside it. */
export function distanceTo(shape: Shape, point: Point): Length {
  if (shape.kind === 'circle') return distance(shape.centre, point) - shape.radius;
  const local = toBoxAxes(shape, point);
  const x = Math.abs(local.x) - shape.width / 2;
  const y = Math.abs(local.y) - shape.depth / 2;
  return x > 0 && y > 0 ? Math.sqrt(x * x + y * y) : Math.max(x, y);
}

/** Nearest edge to nearest edge; negative where they overlap. */
export function gap(base: Circle, shape: Shape): Length {
  return distanceTo(shape, base.centre) - base.radius;
}

/** "Within" includes exactly that far. */
export function within(base: Circle, shape: Shape, range: Length): boolean {
  return gap(base, shape) <= range;
}

export function touching(base: Circle, shape: Shape): boolean {
  return within(base, shape, TOLERANCE);
}

export function overlapping(base: Circle, shape: Shape): boolean {
  return gap(base, shape) < 0;
}

export function whollyInside(base: Circle, shape: Shape): boolean {
  return distanceTo(shape, base.centre) <= -base.radius;
}

function eitherWay(value: number, limit: number): number {
  return clamp(value, -limit, limit);
}

/** The point nearest to `point` that lies `offset` outside the shape's edge. */
export function pointOutside(shape: Shape, point: Point, offset: Length): Point {
  if (shape.kind === 'circle') return toward(shape.centre, point, shape.radius + offset);
  const local = toBoxAxes(shape, point);
  const half = { x: shape.width / 2, y: shape.depth / 2 };
  const edge = { x: eitherWay(local.x, half.x), y: eitherWay(local.y, half.y) };
  if (distance(edge, local) > 0) return fromBoxAxes(shape, toward(edge, local, offset));

  const leavesSideways = half.x - Math.abs(local.x) <= half.y - Math.abs(local.y);
  const outside = leavesSideways
    ? { x: (local.x < 0 ? -1 : 1) * (half.x + offset), y: local.y }
    : { x: local.x, y: (local.y < 0 ? -1 : 1) * (half.y + offset) };
  return fromBoxAxes(shape, outside);
}

/** The point nearest to `point` that lies at least `inset` inside the shape. */
export function pointInside(shape: Shape, point: Point, inset: Length): Point {
  if (distanceTo(shape, point) <= -inset) return point;
  if (shape.kind === 'circle') return toward(shape.centre, point, shape.radius - inset);
  const local = toBoxAxes(shape, point);
  const x = eitherWay(local.x, shape.width / 2 - inset);
  const y = eitherWay(local.y, shape.depth / 2 - inset);
  return fromBoxAxes(shape, { x, y });
}

/** A shape and its margin, as shapes that overlap. */
export function widened(shape: Shape, margin: Length): Shape[] {
  if (shape.kind === 'circle') return [circle(shape.centre, shape.radius + margin)];
  return [
    { ...shape, width: shape.width + 2 * margin },
    { ...shape, depth: shape.depth + 2 * margin },
    ...corners(shape).map((corner) => circle(corner, margin)),
  ];
}
