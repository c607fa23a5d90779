import {
  type Command,
  type FlipInput,
  findFlips,
  type GameState,
  HAIR,
  type Offer,
  type Piece,
  type Preview,
  type Reason,
  type Rules,
  settle,
  steer,
  stopAt,
  tableShape,
} from '@sandtable/engine';
import {
  type Angle,
  distance,
  type Length,
  type Point,
  pointInside,
  type Route,
  routeEnd,
  TOLERANCE,
  toward,
  whole,
} from '@sandtable/geometry';
import type { Draft } from './draft.ts';

/** A command that the player is weighing, with the referee's opinion of it. */
export interface Plan {
  readonly offer: Offer;
  readonly command: Command;
  readonly preview: Preview;
  /** Where its piece would go. A placement is a route of one point. */
  readonly route?: Route;
  /** The way that a block would then face. */
  readonly facing?: Angle;
  /** Where a group's members would go. */
  readonly draft?: Draft;
  /** It is only the start of a command: taking it fixes its end as a corner, and sends nothing. */
  readonly isUnfinished?: boolean;
  /** What stops it short of the pointer. */
  readonly obstacle?: Reason | undefined;
}

export interface Referee {
  readonly rules: Rules;
  readonly state: GameState;
}

export function plan({ rules, state }: Referee, offer: Offer, answer: Omit<Command, 'offer'>): Plan {
  const command = { offer: offer.id, ...answer };
  return { offer, command, preview: rules.preview(state, command) };
}

export function planChoice(referee: Referee, offer: Offer): Plan {
  return plan(referee, offer, {});
}

/** What pressing an offer's button does, if that is all it takes: a plain choice, or an extra with one target. */
export function planPress(referee: Referee, offer: Offer): Plan | undefined {
  if (offer.unavailable) return undefined;
  if (offer.input.kind === 'choose') return planChoice(referee, offer);
  const targets = offer.role === 'extra' && offer.input.kind === 'pick' ? offer.input.targets : [];
  const [only, other] = targets.filter(({ unavailable }) => !unavailable);
  return only && !other ? plan(referee, offer, { target: only.piece }) : undefined;
}

/** Extras that are switched on but cannot be used against this target are left out, and so cost nothing. */
export function planTarget(
  referee: Referee,
  offer: Offer,
  target: Piece,
  switchedOn: ReadonlySet<string>,
): Plan {
  if (offer.input.kind === 'place' && target.at) return planPoint(referee, offer, [], target.at, 0);
  const usable = offer.options?.filter(
    (option) => switchedOn.has(option.id) && !option.unavailable(target.id),
  );
  return plan(referee, offer, { target: target.id, options: usable?.map(({ id }) => id) ?? [] });
}

/** On from the landings that are already fixed. With no legal move it is one flip, for the referee to refuse. */
function flipOn(input: FlipInput, fixed: readonly Point[], goal: Point, pull: Length): Route {
  const route: Route = [input.from, ...fixed];
  const from = routeEnd(route);
  const flips = fixed.length > 0 && stopAt(input, from) ? 0 : input.limit.flips - fixed.length;
  if (flips === 0) return route;
  const onward = findFlips(
    { ...input, from, limit: { ...input.limit, flips } },
    goal,
    Math.max(TOLERANCE, pull / 2),
  );
  return [...route, ...(onward?.slice(1) ?? [whole(toward(from, goal, 2 * input.radius))])];
}

/** `pull` is how far the pointer may be from a place that matters and still mean it. At 0 nothing snaps. */
export function planPoint(
  referee: Referee,
  offer: Offer,
  corners: readonly Point[],
  at: Point,
  pull: Length,
): Plan {
  const { input } = offer;
  if (!('radius' in input) || input.kind === 'formation') return planChoice(referee, offer);

  const onTable = whole(pointInside(tableShape(referee.state.table), at, input.radius + HAIR));
  const goal = pull > 0 ? settle(input, onTable, pull) : onTable;
  if (input.kind === 'place') return { ...plan(referee, offer, { point: goal }), route: [goal] };

  const staysPut = corners.length === 0 && distance(at, input.from) < pull;
  const find = (): Route =>
    input.kind === 'path' ? steer(input, corners, goal, pull) : flipOn(input, corners, goal, pull);
  const route: Route = staysPut ? [input.from] : find();
  return { ...plan(referee, offer, { route: route.slice(1) }), route };
}
