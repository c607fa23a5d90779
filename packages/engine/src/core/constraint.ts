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

function checkInside(constraint: Inside, route: Route, radius: Length): Reason | undefined {
  // Shapes are convex, so a route whose corners are inside one stays inside it.
  const points = constraint.throughout ? route : [routeEnd(route)];
  const holds = (shape: Shape): boolean =>
    points.every((at) => whollyInside(circle(at, insetFor(constraint, radius)), shape));
  return constraint.shapes.some(holds) ? undefined : reasonFor(constraint);
}

function checkSeen(constraint: Seen, end: Point): Reason | undefined {
  const hides = (screen: Shape): boolean =>
    crosses(screen, constraint.eye, end) && distanceTo(screen, end) > 0;
  return constraint.screens.some(hides) ? reasonFor(constraint) : undefined;
}

function checkClear(constraint: Clear, route: Route, radius: Length): Reason | undefined {
  const { shape, distance, exclusive } = constraint;
  if (staysFarFrom(shape, route, distance + radius)) return undefined;
  const base = circle(routeEnd(route), radius);
  if (constraint.unlessTouching && touching(base, shape)) return undefined;

  let nearest = gap(base, shape);
  if (route.length > 1 && appliesAlongRoute(constraint, circle(route[0], radius))) {
    for (const [from, to] of legs(route))
      nearest = Math.min(nearest, closestApproach(shape, from, to) - radius);
  }
  if (exclusive ? nearest > distance : nearest >= distance) return undefined;
  if (distance === 0) return reasonFor(constraint);
  return reasonFor(constraint, formatInches(nearest, exclusive ? Math.ceil : Math.floor));
}

/** Why a base may not follow this route, if it may not. A placement is a route of one point. */
export function checkConstraint(constraint: Constraint, route: Route, radius: Length): Reason | undefined {
  switch (constraint.kind) {
    case 'inside':
      return checkInside(constraint, route, radius);
    case 'clear':
      return checkClear(constraint, route, radius);
    case 'seen':
      return checkSeen(constraint, routeEnd(route));
    case 'near': {
      const measured = gap(circle(routeEnd(route), radius), constraint.shape);
      return measured <= constraint.distance ? undefined : reasonFor(constraint, formatInches(measured));
    }
  }
}

export function checkConstraints(
  constraints: readonly Constraint[],
  route: Route,
  radius: Length,
): Reason | undefined {
  for (const constraint of constraints) {
    const reason = checkConstraint(constraint, route, radius);
    if (reason) return reason;
  }
  return undefined;
}

/** The kinds of constraint that apply to a rectangular base. */
export type BlockConstraint = Inside | Clear;
