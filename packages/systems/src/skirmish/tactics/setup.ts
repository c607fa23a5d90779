import {
  type Command,
  type Decision,
  nudge,
  opponent,
  type PlaceInput,
  type Random,
  type Seat,
} from '@sandtable/engine';
import {
  add,
  distance,
  distanceTo,
  fromBoxAxes,
  inches,
  type Length,
  type Point,
  routeEnd,
  scale,
} from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { sum } from '../../common/sum.ts';
import { modelOf, setupAreas } from '../pieces.ts';
import { apart, type Board, closeness, crewOf, type PlacedModel, placedModelOf, withModel } from './board.ts';
import { expectedLead } from './expected-lead.ts';
import { ring } from './goals.ts';
import { routesTo } from './moves.ts';
import { type ActionPlan, bestGain } from './plan.ts';
import { ployCost, SCOUTING_POINT_WORTH } from './reserves.ts';

const SPOTS_TRIED = 24;
/**
 * In points: the gain from a friend near enough to give Movement Orders, the cost of sharing a blast with one, and
 * the cost of each inch from an objective.
 */
const COMPANY = 0.02;
const CROWDING = 0.02;
const ELBOW_ROOM: Length = inches(1.5);
const PER_INCH = 0.06 / inches(1);
/** A Setup Area with nobody in it leaves that flank open. */
const FIRST_IN_AREA = 0.5;
const SHIFT_DIRECTIONS = 8;
const LEAST_SHIFT = 0.04;

function legal(input: PlaceInput, wishes: readonly Point[]): Point[] {
  return wishes.flatMap((wish) => nudge(input, wish) ?? []);
}

/** From a point to the nearest thing to be fought over, which with no objectives is the middle of the table. */
function distanceToObjectives({ state, herds, supplies, prospects }: Board, point: Point): Length {
  const middle = { x: state.table.width / 2, y: state.table.depth / 2 };
  const places = [
    ...[...herds, ...supplies].map(({ at }) => at),
    ...(prospects?.places.map(({ shape }) => shape.centre) ?? []),
  ];
  return Math.min(...(places.length > 0 ? places : [middle]).map((place) => distance(place, point)));
}

/** Puts a Search Token where the bot's models will pass, and the enemy's will not. */
export function placeSearchToken(
  board: Board,
  { seat, offers: [offer] }: Decision,
  random: Random,
): Command | undefined {
  if (offer?.input.kind !== 'place') return undefined;
  const { width, depth } = board.state.table;
  const fromHome = (side: Seat, point: Point): Length =>
    Math.min(width, ...setupAreas(board.state, side).map(({ shape }) => distanceTo(shape, point)));
  const wishes = Array.from({ length: SPOTS_TRIED }, () => ({ x: random() * width, y: random() * depth }));
  const point = best(
    legal(offer.input, wishes),
    (spot) => fromHome(opponent(seat), spot) - fromHome(seat, spot) - 2 * distanceToObjectives(board, spot),
  );
  return point && { offer: offer.id, point };
}

function deploymentWorth(board: Board, model: PlacedModel): number {
  const friends = crewOf(board, model.seat);
  const area = board.state.table.zones.find(({ shape }) => distanceTo(shape, model.at) < 0);
  const isFirst = !friends.some(({ at }) => area && distanceTo(area.shape, at) < 0);
  const hasCompany = friends.some((friend) => apart(friend, model) <= inches(friend.profile.stats.C));
  // Herds are not fought over until the crews have met, and to shy from the enemy before then gives them away.
  const others = board.herds.length > 0 ? friends : board.models;
  return (
    expectedLead({ ...board, models: [...others, model] }, model.seat) +
    FIRST_IN_AREA * Number(isFirst) +
    COMPANY * Number(hasCompany) -
    CROWDING * sum(friends, (friend) => closeness(apart(friend, model), ELBOW_ROOM)) -
    PER_INCH * distanceToObjectives(board, model.at)
  );
}

/** Deploys the next waiting model. Those already on the table stay where they are. */
export function deployNext(
  board: Board,
  { seat, focus, offers }: Decision,
  random: Random,
): Command | undefined {
  const offer = offers.find(({ piece }) => focus && piece === focus);
  if (offer?.input.kind !== 'place') return undefined;
  const model = modelOf(board.state, focus);
  const areas = setupAreas(board.state, seat);
  // Many of these points fall outside an area and are moved to its edge, which is usually the best place.
  const wishes = areas.flatMap(({ shape }) =>
    Array.from({ length: SPOTS_TRIED }, () =>
      shape.kind === 'box'
        ? fromBoxAxes(shape, { x: (random() - 0.5) * 2 * shape.width, y: (random() - 0.5) * shape.depth })
        : add(shape.centre, scale({ x: random() - 0.5, y: random() - 0.5 }, 3 * shape.radius)),
    ),
  );
  const point = best(legal(offer.input, wishes), (at) => deploymentWorth(board, { ...model, at }));
  return point && { offer: offer.id, point };
}

/** Each model's best move before the first Round, if it has one that is worth making. */
function shiftPlans(board: Board, { seat, offers }: Decision, random: Random): ActionPlan[] {
  const worthAt = (model: PlacedModel, at: Point): number =>
    expectedLead(withModel(board, { ...model, at }), seat) - PER_INCH * distanceToObjectives(board, at);
  return offers.flatMap(({ id, piece, input }): ActionPlan[] => {
    const model = placedModelOf(board, piece);
    if (!model || input.kind !== 'path') return [];
    const before = worthAt(model, model.at);
    const goals = ring(model.at, input.allowances[0].length, SHIFT_DIRECTIONS, random);
    const plans = routesTo(
      input,
      goals.flatMap((goal) => nudge(input, goal) ?? []),
    ).map((route) => ({
      gain: worthAt(model, routeEnd(route)) - before,
      command: { offer: id, route: route.slice(1) },
    }));
    return plans.filter(({ gain }) => gain >= Math.max(LEAST_SHIFT, bestGain(plans))).slice(0, 1);
  });
}

/** The first shift spends the Ploy Token, so it is made only if all of them together are worth one. */
export function cheeseIt(board: Board, decision: Decision, random: Random): Command | undefined {
  const [{ seat }, shifts] = [decision, shiftPlans(board, decision, random)];
  const isPaid = board.state.stashes[seat].ploysUsed.includes('cheese-it');
  const isWorthIt = isPaid || sum(shifts, ({ gain }) => gain) > ployCost(board, seat, 'cheese-it');
  return isWorthIt ? best(shifts, ({ gain }) => gain)?.command : undefined;
}

/** The best move that is left, if it is worth its price in Scouting Points. */
export function scoutAhead(
  board: Board,
  decision: Decision,
  price: number,
  random: Random,
): Command | undefined {
  const plan = best(shiftPlans(board, decision, random), ({ gain }) => gain);
  return plan && plan.gain > price * SCOUTING_POINT_WORTH ? plan.command : undefined;
}
