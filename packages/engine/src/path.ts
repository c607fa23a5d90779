import { formatInches, type Length, type Route, routeLength } from '@sandtable/geometry';
import { checkConstraints, type Reason } from './constraint.ts';
import type { Command } from './decision.ts';
import type { Allowance, FlipInput, PathInput } from './input.ts';

/** A command's whole route, from where the piece stands. */
export function routeOf(input: PathInput | FlipInput, command: Command): Route {
  return [input.from, ...(command.route ?? [])];
}

export function longestAllowance(input: PathInput): Allowance {
  return input.allowances[input.allowances.length - 1] ?? input.allowances[0];
}

/** The allowance that a route of this length uses, or the longest if it breaks them all. */
export function allowanceFor(input: PathInput, length: Length): Allowance {
  return input.allowances.find((allowance) => length <= allowance.length) ?? longestAllowance(input);
}

export function checkRoute(input: PathInput, route: Route): Reason | undefined {
  const length = routeLength(route);
  const limit = longestAllowance(input);
  if (length > limit.length) {
    const text = `${formatInches(length)}, but ${limit.name} allows ${formatInches(limit.length)}`;
    return { rule: limit.rule, text };
  }
  return checkConstraints(input.constraints, route, input.radius);
}
