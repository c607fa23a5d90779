import {
  type Circle,
  circle,
  closestApproach,
  crosses,
  distanceTo,
  formatInches,
  gap,
  isFarFrom,
  type Length,
  legs,
  type Point,
  type Route,
  routeEnd,
  type Shape,
  touching,
  whollyInside,
} from '@sandtable/geometry';
import type { PieceId, RuleId } from './state.ts';

/** Why something may not be done. */
export interface Reason {
  readonly rule: RuleId;
  readonly text: string;
  readonly pieces?: readonly PieceId[];
}

interface Limit extends Reason {
  /** It holds all along a route, not only where the route ends. */
  readonly throughout?: true;
}

/** The base must be wholly inside one of the shapes. */
export interface Inside extends Limit {
  readonly kind: 'inside';
  readonly shapes: readonly Shape[];
  /** Only the base's centre must be inside. */
  readonly byCentre?: true;
}

/** The base must be at least `distance` from the shape. At 0 it may touch, but not overlap. */
export interface Clear extends Limit {
  readonly kind: 'clear';
  readonly shape: Shape;
  readonly distance: Length;
  /** "Not within": exactly `distance` is too near. */
  readonly exclusive?: true;
  /** Waived for a base that ends touching the shape. */
  readonly unlessTouching?: true;
  /** A base that starts too near may move away: only the end of its route must be clear. */
  readonly leavable?: true;
}

/** The base must be within `distance` of the shape. */
interface Near extends Limit {
  readonly kind: 'near';
  readonly shape: Shape;
  readonly distance: Length;
}

/** No screen may stand between the eye and the base's centre. One that the centre is in does not count. */
interface Seen extends Limit {
  readonly kind: 'seen';
  readonly eye: Point;
  readonly screens: readonly Shape[];
}

/** Where a base may be. The engine enforces these, the table shades them, and bots steer by them. */
export type Constraint = Inside | Clear | Near | Seen;

/** How far inside the shapes a base's centre must be. */
export function insetFor({ byCentre }: Inside, radius: Length): Length {
  return byCentre ? 0 : radius;
}

/** A broken constraint as a refusal. `measured` is the gap, where that is what broke it. */
export function reasonFor({ rule, text, pieces }: Constraint, measured?: string): Reason {
  return { rule, text: measured ? `${measured} away, but ${text}` : text, ...(pieces && { pieces }) };
}

/** Whether a base that starts here must stay clear along its whole route, and not only at the end. */
export function appliesAlongRoute({ throughout, leavable, shape, distance }: Clear, base: Circle): boolean {
  return !!throughout && !(leavable && gap(base, shape) < distance);
}

function staysFarFrom(shape: Shape, route: Route, clearance: Length): boolean {
  let from = route[0];
  for (const to of route) {
    if (!isFarFrom(shape, from, to, clearance)) return false;
    from = to;
  }
  return true;
}

/** How near a base comes to the shape: where it ends or, if the constraint applies there, on its way. */
function nearestGap(constraint: Clear, route: Route, radius: Length): Length {
  let nearest = gap(circle(routeEnd(route), radius), constraint.shape);
  if (route.length > 1 && appliesAlongRoute(constraint, circle(route[0], radius))) {
    for (const [from, to] of legs(route))
      nearest = Math.min(nearest, closestApproach(constraint.shape, from, to) - radius);
  }
  return nearest;
}

function staysClear(constraint: Clear, route: Route, radius: Length): boolean {
  const { shape, distance } = constraint;
  if (staysFarFrom(shape, route, distance + radius)) return true;
  if (constraint.unlessTouching && touching(circle(routeEnd(route), radius), shape)) return true;
  const nearest = nearestGap(constraint, route, radius);
  return constraint.exclusive ? nearest > distance : nearest >= distance;
}

function staysInside(constraint: Inside, route: Route, radius: Length): boolean {
  // Shapes are convex, so a route whose corners are inside one stays inside it.
  const points = constraint.throughout ? route : [routeEnd(route)];
  return constraint.shapes.some((shape) =>
    points.every((at) => whollyInside(circle(at, insetFor(constraint, radius)), shape)),
  );
}

function isSeen({ eye, screens }: Seen, point: Point): boolean {
  return !screens.some((screen) => crosses(screen, eye, point) && distanceTo(screen, point) > 0);
}

/** Whether a base may follow this route. A placement is a route of one point. */
export function obeys(constraint: Constraint, route: Route, radius: Length): boolean {
  switch (constraint.kind) {
    case 'inside':
      return staysInside(constraint, route, radius);
    case 'clear':
      return staysClear(constraint, route, radius);
    case 'seen':
      return isSeen(constraint, routeEnd(route));
    case 'near':
      return gap(circle(routeEnd(route), radius), constraint.shape) <= constraint.distance;
  }
}

/** Why a base may not follow this route, if it may not. A search that needs no reason should ask `obeys`. */
export function checkConstraint(constraint: Constraint, route: Route, radius: Length): Reason | undefined {
  if (obeys(constraint, route, radius)) return undefined;
  if (constraint.kind === 'near')
    return reasonFor(constraint, formatInches(gap(circle(routeEnd(route), radius), constraint.shape)));
  if (constraint.kind !== 'clear' || constraint.distance === 0) return reasonFor(constraint);
  const round = constraint.exclusive ? Math.ceil : Math.floor;
  return reasonFor(constraint, formatInches(nearestGap(constraint, route, radius), round));
}

export function checkConstraints(
  constraints: readonly Constraint[],
  route: Route,
  radius: Length,
): Reason | undefined {
  const broken = constraints.find((constraint) => !obeys(constraint, route, radius));
  return broken && checkConstraint(broken, route, radius);
}

/** The kinds of constraint that apply to a rectangular base. */
export type BlockConstraint = Inside | Clear;
