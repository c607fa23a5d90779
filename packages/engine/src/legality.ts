import { blockAt, type Point } from '@sandtable/geometry';
import { checkConstraints, type Reason } from './constraint.ts';
import type { Command, Decision, Offer } from './decision.ts';
import { checkFlips } from './flips.ts';
import { checkFormation, routesOf } from './formation.ts';
import type { FormationInput, Input, Target } from './input.ts';
import { checkBlock, checkSteps, stationOf } from './manoeuvre.ts';
import { checkRoute, routeOf } from './path.ts';

/** The rule cited when a command makes no sense, whatever the game. */
export const REFEREE = 'referee';

function nonsense(text: string): Reason {
  return { rule: REFEREE, text };
}

function isWhole(point: Point): boolean {
  return Number.isSafeInteger(point.x) && Number.isSafeInteger(point.y);
}

function checkTarget(targets: readonly Target[], command: Command): Reason | undefined {
  const target = targets.find(({ piece }) => piece === command.target);
  return target ? target.unavailable : nonsense('That is not one of the targets');
}

function hasEveryRoute({ members, march }: FormationInput, { routes }: Command): boolean {
  const makesSense = (route: readonly Point[]): boolean =>
    route.every(isWhole) && (!!march || route.length === 1);
  return routes?.length === members.length && routes.every(makesSense);
}

function checkInput(input: Input, command: Command): Reason | undefined {
  switch (input.kind) {
    case 'choose':
      return undefined;
    case 'pick':
      return checkTarget(input.targets, command);
    case 'place':
      if (!command.point || !isWhole(command.point)) return nonsense('That needs a point on the table');
      return checkConstraints(input.constraints, [command.point], input.radius);
    case 'path':
      if (!command.route?.every(isWhole)) return nonsense('That needs a route across the table');
      return checkRoute(input, routeOf(input, command));
    case 'station':
      if (!command.point || !isWhole(command.point) || !Number.isSafeInteger(command.facing ?? 0)) {
        return nonsense('That needs a point on the table');
      }
      return checkBlock(input.constraints, blockAt(input.footprint, stationOf(input, command)));
    case 'manoeuvre':
      if (!command.drill?.length || !command.drill.every(({ by }) => Number.isSafeInteger(by) && by !== 0)) {
        return nonsense('That needs a move or a turn');
      }
      return checkSteps(input, command.drill);
    case 'flip':
      if (!command.route?.length || !command.route.every(isWhole)) return nonsense('That needs a flip');
      return checkFlips(input, routeOf(input, command));
    case 'formation':
      if (!hasEveryRoute(input, command)) return nonsense('That needs a place for every model');
      return (
        checkFormation(input, routesOf(input, command)) ??
        (input.targets && checkTarget(input.targets, command))
      );
  }
}

function checkOptions(offer: Offer, command: Command): Reason | undefined {
  const chosen = command.options ?? [];
  if (new Set(chosen).size < chosen.length) return nonsense('An extra can be used only once');
  for (const id of chosen) {
    const option = offer.options?.find((candidate) => candidate.id === id);
    const reason = option ? option.unavailable(command.target) : nonsense('That extra is not on offer');
    if (reason) return reason;
  }
  return undefined;
}

/** The one definition of a legal command, for the referee, the preview and the bots. */
export function judge<O extends Offer>(
  decision: Decision<O>,
  command: Command,
): { readonly offer: O; readonly refusal?: undefined } | { readonly refusal: Reason } {
  const offer = decision.offers.find(({ id }) => id === command.offer);
  if (!offer) return { refusal: nonsense('That is not on offer now') };
  const refusal =
    offer.unavailable ??
    checkInput(offer.input, command) ??
    checkOptions(offer, command) ??
    offer.check?.(command);
  return refusal ? { refusal } : { offer };
}
