// Measuring by hand, between any convex figures. The rules need only a `Shape`, and never come here.
import { type Angle, degrees, direction, turn, unturn } from './angle.ts';
import { gapBetween, shortestLine } from './blocks.ts';
import { type Length, TOLERANCE } from './length.ts';
import { nearestPoints } from './nearest-points.ts';
import { add, distance, dot, heading, type Point, scale, subtract, toward } from './point.ts';
import { circle, corners, distanceTo, type Shape } from './shape.ts';

/** An ellipse that fills the box of the same fields. */
export interface Oval {
  readonly kind: 'oval';
  readonly centre: Point;
  readonly width: Length;
  readonly depth: Length;
  readonly angle: Angle;
}

/** It must be convex. With two points it is a line. */
export interface Polygon {
  readonly kind: 'polygon';
  readonly points: readonly Point[];
}

/** What a piece can stand on. */
export type BaseOutline = Shape | Oval;
export type Outline = BaseOutline | Polygon;

/** The shortest line from one outline to another. */
export interface Measurement {
  readonly from: Point;
  readonly to: Point;
  /** 0 if they overlap. */
  readonly length: Length;
}

const STEPS_IN_QUARTER = 18;

function isShape(outline: Outline): outline is Shape {
  return outline.kind === 'circle' || outline.kind === 'box';
}

/** The point of an outline that lies furthest along a unit vector. */
function furthestAlong(outline: Outline, axis: Point): Point {
  if (outline.kind === 'circle') return add(outline.centre, scale(axis, outline.radius));
  if (outline.kind === 'oval') {
    const along = direction(outline.angle);
    const { x, y } = unturn(axis, along);
    const [a, b] = [outline.width / 2, outline.depth / 2];
    const reach = Math.sqrt(a * a * x * x + b * b * y * y);
    return add(outline.centre, turn({ x: (a * a * x) / reach, y: (b * b * y) / reach }, along));
  }
  const points = outline.kind === 'box' ? corners(outline) : outline.points;
  return points.reduce((best, point) => (dot(point, axis) > dot(best, axis) ? point : best));
}

export function spanBetween(a: Outline, b: Outline): Measurement {
  if (isShape(a) && isShape(b)) {
    const [from, to] = shortestLine(a, b);
    return { from, to, length: Math.max(0, gapBetween(a, b)) };
  }
  // A circle is measured from its centre, which is exact, and quicker than following its rim.
  const radiusOf = (outline: Outline): Length => (outline.kind === 'circle' ? outline.radius : 0);
  const ofCore = (outline: Outline, axis: Point): Point =>
    outline.kind === 'circle' ? outline.centre : furthestAlong(outline, axis);
  const [start, end] = nearestPoints(
    (axis) => ofCore(a, axis),
    (axis) => ofCore(b, axis),
  );
  const length = distance(start, end) - radiusOf(a) - radiusOf(b);
  if (length <= 0) return { from: start, to: start, length: 0 };
  return { from: toward(start, end, radiusOf(a)), to: toward(end, start, radiusOf(b)), length };
}

/** Whether they touch or overlap. */
export function meet(a: Outline, b: Outline): boolean {
  return spanBetween(a, b).length <= TOLERANCE;
}

export function covers(outline: Outline, point: Point): boolean {
  if (isShape(outline)) return distanceTo(outline, point) <= 0;
  if (outline.kind === 'polygon') return spanBetween(outline, circle(point, 0)).length === 0;
  const { x, y } = unturn(subtract(point, outline.centre), direction(outline.angle));
  return ((2 * x) / outline.width) ** 2 + ((2 * y) / outline.depth) ** 2 <= 1;
}

function shrunk(base: BaseOutline, by: Length): BaseOutline {
  if (base.kind === 'circle') return circle(base.centre, base.radius - by);
  return { ...base, width: base.width - 2 * by, depth: base.depth - 2 * by };
}

/** The radius of the largest circle inside a base. */
export function innerRadiusOf(base: BaseOutline): Length {
  return base.kind === 'circle' ? base.radius : Math.min(base.width, base.depth) / 2;
}

/** The radius of the smallest circle round a base. */
export function outerRadiusOf(base: BaseOutline): Length {
  if (base.kind === 'circle') return base.radius;
  const { width, depth } = base;
  return (base.kind === 'oval' ? Math.max(width, depth) : Math.sqrt(width * width + depth * depth)) / 2;
}

/** They are at least this far apart. It is much quicker to find than the true gap between curves. */
function leastGap(a: BaseOutline, b: BaseOutline): Length {
  const axis = heading(a.centre, b.centre);
  return dot(subtract(furthestAlong(b, scale(axis, -1)), furthestAlong(a, axis)), axis);
}

/** Whether one lies on the other. Bases in contact do not. */
export function overlap(a: BaseOutline, b: BaseOutline): boolean {
  if (distance(a.centre, b.centre) < innerRadiusOf(a) + innerRadiusOf(b) - TOLERANCE) return true;
  if (isShape(a) && isShape(b)) return gapBetween(a, b) < -TOLERANCE;
  return leastGap(a, b) < 0 && spanBetween(shrunk(a, TOLERANCE), b).length === 0;
}

/** The shift that puts one base in contact with another, if it is no further than `reach` out of contact, or into it. */
export function shiftToContact(base: BaseOutline, other: BaseOutline, reach: Length): Point | undefined {
  if (leastGap(base, other) > reach + TOLERANCE) return undefined;
  const spanAfter = (shift: Point): Measurement =>
    spanBetween({ ...base, centre: add(base.centre, shift) }, other);
  const across = ({ from, to }: Measurement): Point => subtract(to, from);
  const span = spanBetween(base, other);
  if (span.length > 0) return span.length <= reach ? across(span) : undefined;

  // From a little way off, the shortest line shows which way the edges face.
  const backedOff = spanAfter(scale(heading(other.centre, base.centre), 3 * reach));
  if (backedOff.length === 0) return undefined;
  const [inward, outward] = [heading(backedOff.from, backedOff.to), heading(backedOff.to, backedOff.from)];
  const depth = dot(subtract(furthestAlong(base, inward), furthestAlong(other, outward)), inward);
  if (depth > reach) return undefined;
  const clear = scale(outward, depth + TOLERANCE);
  return add(clear, across(spanAfter(clear)));
}

/** Points round a base, clockwise, each exactly `range` from its edge. */
export function pointsAround(base: BaseOutline, range: Length): Point[] {
  const angle = base.kind === 'circle' ? 0 : base.angle;
  const tips = base.kind === 'box' ? corners(base) : [];
  return [0, 1, 2, 3].flatMap((quarter) => {
    const tip = tips[quarter];
    // A box's straight side runs from the last point of one quarter to the first of the next.
    return Array.from({ length: STEPS_IN_QUARTER + (tip ? 1 : 0) }, (_, step) => {
      const axis = direction(angle + degrees(90 * (quarter + step / STEPS_IN_QUARTER)));
      return add(tip ?? furthestAlong(base, axis), scale(axis, range));
    });
  });
}

/** All that is within a range of a base, to be drawn. To test a range, use `spanBetween`. */
export function grownBy(base: BaseOutline, range: Length): Outline {
  if (base.kind === 'circle') return circle(base.centre, base.radius + range);
  return { kind: 'polygon', points: pointsAround(base, range) };
}
