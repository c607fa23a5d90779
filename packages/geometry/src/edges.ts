import { sides } from './blocks.ts';
import type { Length } from './length.ts';
import {
  add,
  cross,
  distance,
  dot,
  heading,
  nearestOnSegment,
  type Point,
  scale,
  subtract,
  toward,
} from './point.ts';
import { corners, type Shape } from './shape.ts';

interface Segment {
  readonly kind: 'segment';
  readonly from: Point;
  readonly to: Point;
}

/** A whole circle or, given the unit vector `facing`, the quarter of it that faces that way. */
interface Arc {
  readonly kind: 'circle';
  readonly centre: Point;
  readonly radius: Length;
  readonly facing?: Point;
}

/** A stretch of a shape's outline. */
export type Edge = Segment | Arc;

/** Edges are extended by this much, so that rounding cannot lose a crossing at the joint between two. */
const OVERLAP: Length = 1e-6;

export function segment(from: Point, to: Point): Edge {
  return { kind: 'segment', from, to };
}

function leftOf({ x, y }: Point): Point {
  return { x: y, y: -x };
}

/** The line that runs `offset` outside a shape, or inside it if that is negative. */
export function edgesAround(shape: Shape, offset: Length): Edge[] {
  if (shape.kind === 'circle')
    return shape.radius + offset < 0 ? [] : [{ ...shape, radius: shape.radius + offset }];

  const [width, depth] = [shape.width + 2 * offset, shape.depth + 2 * offset];
  if (width < 0 || depth < 0) return [];
  if (offset <= 0) return sides({ ...shape, width, depth }).map(([from, to]) => segment(from, to));

  const [a, b, c, d] = corners({ ...shape, width }) as [Point, Point, Point, Point];
  const [e, f, g, h] = corners({ ...shape, depth }) as [Point, Point, Point, Point];
  const facings = corners({ ...shape, centre: { x: 0, y: 0 }, width: Math.SQRT2, depth: Math.SQRT2 });
  return [
    ...[segment(d, a), segment(b, c), segment(e, f), segment(g, h)],
    ...corners(shape).map(
      (centre, index): Edge => ({ kind: 'circle', centre, radius: offset, facing: facings[index] as Point }),
    ),
  ];
}

/** Whether a point of the edge's whole line or circle lies on the edge itself. */
function spans(edge: Edge, point: Point): boolean {
  if (edge.kind === 'segment') return distance(point, nearestOnSegment(point, edge.from, edge.to)) <= OVERLAP;
  return (
    !edge.facing || dot(subtract(point, edge.centre), edge.facing) >= edge.radius * Math.SQRT1_2 - OVERLAP
  );
}

function eitherSide(middle: Point, axis: Point, squaredReach: number): Point[] {
  if (squaredReach < 0) return [];
  const reach = scale(axis, Math.sqrt(squaredReach));
  return [add(middle, reach), subtract(middle, reach)];
}

function lineMeetsLine(a: Segment, b: Segment): Point[] {
  const [along, other] = [subtract(a.to, a.from), subtract(b.to, b.from)];
  const skew = cross(along, other);
  return skew === 0 ? [] : [add(a.from, scale(along, cross(subtract(b.from, a.from), other) / skew))];
}

function lineMeetsCircle({ from, to }: Segment, { centre, radius }: Arc): Point[] {
  const axis = heading(from, to);
  const offset = subtract(centre, from);
  const miss = cross(axis, offset);
  return eitherSide(add(from, scale(axis, dot(axis, offset))), axis, radius * radius - miss * miss);
}

function circleMeetsCircle(a: Arc, b: Arc): Point[] {
  const apart = distance(a.centre, b.centre);
  if (apart === 0 || apart > a.radius + b.radius) return [];
  const along = (apart * apart + a.radius * a.radius - b.radius * b.radius) / (2 * apart);
  const axis = heading(a.centre, b.centre);
  return eitherSide(add(a.centre, scale(axis, along)), leftOf(axis), a.radius * a.radius - along * along);
}

function meetings(a: Edge, b: Edge): Point[] {
  if (a.kind === 'segment') return b.kind === 'segment' ? lineMeetsLine(a, b) : lineMeetsCircle(a, b);
  return b.kind === 'segment' ? lineMeetsCircle(b, a) : circleMeetsCircle(a, b);
}

/** Where two edges cross or touch. Edges that run along each other have no such point. */
export function crossings(a: Edge, b: Edge): Point[] {
  const points = meetings(a, b);
  return points.length === 0 ? points : points.filter((point) => spans(a, point) && spans(b, point));
}

export function nearestOnEdge(edge: Edge, point: Point): Point {
  if (edge.kind === 'segment') return nearestOnSegment(point, edge.from, edge.to);
  const { centre, radius, facing } = edge;
  const nearest = toward(centre, point, radius);
  if (!facing || spans(edge, nearest)) return nearest;
  const side = leftOf(facing);
  const end = dot(side, subtract(point, centre)) > 0 ? add(facing, side) : subtract(facing, side);
  return add(centre, scale(end, radius * Math.SQRT1_2));
}
