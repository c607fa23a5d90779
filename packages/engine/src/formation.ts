import {
  circle,
  distance,
  type Link,
  linkedGroups,
  type Point,
  type Route,
  routeEnd,
  shortestLinks,
} from '@sandtable/geometry';
import { checkConstraints, type Reason } from './constraint.ts';
import type { Command } from './decision.ts';
import type { FormationInput, PathInput } from './input.ts';
import { checkRoute } from './path.ts';

/** One member's move, as if it went alone. Undefined if it is to be set down. */
export function pathOf(
  { march, radius, constraints, landmarks }: FormationInput,
  member: number,
): PathInput | undefined {
  const from = march?.from[member];
  return from && { kind: 'path', from, allowances: [march.allowance], radius, constraints, landmarks };
}

/** Each member's whole route, from where it stands. A placement is a route of one point. */
export function routesOf({ march }: FormationInput, { routes = [] }: Pick<Command, 'routes'>): Route[] {
  return routes.flatMap((route, member): Route[] => {
    const from = march?.from[member];
    const [first, ...rest] = from ? [from, ...route] : route;
    return first ? [[first, ...rest]] : [];
  });
}

/** The inverse of `routesOf`. */
export function answerOf({ march }: FormationInput, routes: readonly Route[]): (readonly Point[])[] {
  return routes.map((route) => (march ? route.slice(1) : route));
}

/** The links that hold the members together where these routes end, and those that would have to. */
export function linksOf({ radius }: FormationInput, routes: readonly Route[]): Link[] {
  return shortestLinks(routes.map((route) => circle(routeEnd(route), radius)));
}

/** The members' numbers, in their linked groups. */
export function groupsOf({ radius, cohesion }: FormationInput, routes: readonly Route[]): number[][] {
  return linkedGroups(
    routes.map((route) => circle(routeEnd(route), radius)),
    cohesion.distance,
  );
}

/** Why one member may not take its route, whatever the links. */
export function checkMember(
  input: FormationInput,
  routes: readonly Route[],
  member: number,
): Reason | undefined {
  const route = routes[member];
  if (!route) return undefined;
  const path = pathOf(input, member);
  const reason = path ? checkRoute(path, route) : checkConstraints(input.constraints, route, input.radius);
  const overlaps = (other: Route, index: number): boolean =>
    index !== member && distance(routeEnd(other), routeEnd(route)) < 2 * input.radius;
  return (
    reason ??
    (routes.some(overlaps)
      ? { rule: input.cohesion.rule, text: 'Two of its bases would overlap' }
      : undefined)
  );
}

export function checkFormation(input: FormationInput, routes: readonly Route[]): Reason | undefined {
  for (const member of routes.keys()) {
    const reason = checkMember(input, routes, member);
    if (reason) return reason;
  }
  const { rule, text, groups } = input.cohesion;
  return groupsOf(input, routes).length === groups ? undefined : { rule, text };
}
