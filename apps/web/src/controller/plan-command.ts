import { type Command, endOfSteps, type Offer, routeOf, routesOf, stancesOf } from '@sandtable/engine';
import { movesGroup } from './draft.ts';
import { type Plan, plan, type Referee } from './plan.ts';

function ghostsOf(offer: Offer, command: Command): Pick<Plan, 'route' | 'facing' | 'draft'> {
  const { input } = offer;
  const { point, drill = [] } = command;
  if (movesGroup(offer))
    return { draft: { paces: [offer], routes: routesOf(offer.input, command), lead: 0 } };
  switch (input.kind) {
    case 'place':
      return point ? { route: [point] } : {};
    case 'station':
      return point ? { route: [point], facing: command.facing ?? input.facing } : {};
    case 'path':
    case 'flip':
      return { route: routeOf(input, command) };
    case 'manoeuvre': {
      const [, ...stances] = stancesOf(input.from, drill);
      const { facing } = endOfSteps(input.from, drill);
      return { route: [input.from.at, ...stances.map(({ at }) => at)], facing };
    }
    default:
      return {};
  }
}

/** A command that came from elsewhere, laid out as if the player were about to give it. */
export function planCommand(referee: Referee, offer: Offer, command: Command): Plan {
  return { ...plan(referee, offer, command), ...ghostsOf(offer, command) };
}
