// Finds formations that the referee will accept. It decides nothing: `checkFormation` does.

import {
  add,
  degrees,
  direction,
  distance,
  inches,
  type Length,
  type Point,
  type Route,
  routeEnd,
  scale,
  subtract,
  toward,
  whole,
} from '@sandtable/geometry';
import { findRoom, type Group } from '../place/packing.ts';
import { isLegalSpot, nearestTo, nudge } from '../place/solve.ts';
import type { FormationInput } from './input.ts';
import { advance, routeFor } from './reach.ts';

const ORIGIN: Point = { x: 0, y: 0 };
/** The gap between bases that are set down in ranks. */
const RANK_GAP: Length = inches(0.1);
const RANKS = 7;
/** The fractions of a move that are tried in turn, when not every member can keep up with the lead. */
const MOVE_FRACTIONS = [1, 0.9, 0.75, 0.55, 0.3];

/** Offsets to try when a member cannot stand on its goal: rings round it, ever wider and coarser. */
const OFFSETS: readonly Point[] = [
  ORIGIN,
  ...[0.02, 0.15, 0.35, 0.6, 0.9, 1.25, 1.6, 2, 2.5, 3, 3.6, 4.3, 5, 6, 7, 8.5].flatMap((ring) => {
    const spokes = ring < 1 ? 12 : 24;
    return Array.from({ length: spokes }, (_, spoke) =>
      scale(direction(degrees((360 * spoke) / spokes)), inches(ring)),
    );
  }),
];

/** Staggered ranks round the origin, a unit apart, from the middle outward. */
const HONEYCOMB: readonly Point[] = Array.from({ length: (2 * RANKS + 1) ** 2 }, (_, index) => {
  const rank = Math.floor(index / (2 * RANKS + 1)) - RANKS;
  const file = (index % (2 * RANKS + 1)) - RANKS;
  return { x: file + rank / 2, y: (rank * Math.sqrt(3)) / 2 };
}).sort((a, b) => Math.round(1000 * distance(a, ORIGIN)) - Math.round(1000 * distance(b, ORIGIN)));

function gapTo({ radius }: FormationInput, spot: Point, others: readonly Point[]): Length {
  let nearest = Infinity;
  for (const other of others) nearest = Math.min(nearest, distance(spot, other));
  return nearest - radius - radius;
}

/** Sets the members down in close ranks about a point, closing up round whatever is in the way. Null if they do not fit. */
export function placeInRanks(input: FormationInput, centre: Point): Route[] | null {
  const spots: Point[] = [];
  for (const cell of HONEYCOMB) {
    const spot = whole(add(centre, scale(cell, 2 * input.radius + RANK_GAP)));
    const isLinked = spots.length === 0 || gapTo(input, spot, spots) <= input.cohesion.distance;
    if (isLinked && isLegalSpot(input, spot)) spots.push(spot);
    if (spots.length === input.members.length) return spots.map((each) => [each]);
  }
  return null;
}

export function groupOf({ radius, constraints, members, cohesion }: FormationInput): Group {
  return { radius, constraints, count: members.length, link: cohesion.distance };
}

/** The nearest ranks to the goal that fit or, if none do, any linked cluster that does. */
function placeNear(input: FormationInput, goal: Point): Route[] | null {
  const start = nudge(input, goal) ?? goal;
  for (const offset of OFFSETS) {
    const centre = whole(add(start, offset));
    const routes = isLegalSpot(input, centre) && placeInRanks(input, centre);
    if (routes) return routes;
  }
  const group = groupOf(input);
  const places = findRoom(group, goal) ?? (input.vacancy && findRoom(group, input.vacancy));
  return places?.map((place) => [place]) ?? null;
}

/** Some of the members, which move as one. */
export interface Party {
  /** The one that is steered. */
  readonly lead: number;
  readonly members: readonly number[];
  /** Where other members stand, which it must keep off or, in a formation of two groups, away from. */
  readonly others: readonly Point[];
}

/** The lead first, and then always the nearest to those already listed, so that each has a neighbour to keep up with. */
function marchingOrder(input: FormationInput, { lead, members }: Party, ends: readonly Point[]): number[] {
  const order = [lead];
  const waiting = members.filter((member) => member !== lead);
  const apart = (member: number): Length =>
    gapTo(
      input,
      ends[member] ?? ORIGIN,
      order.flatMap((each) => ends[each] ?? []),
    );
  while (waiting.length > 0) order.push(...waiting.sort((a, b) => apart(a) - apart(b)).splice(0, 1));
  return order;
}

/**
 * Each member takes the nearest spot to its goal that it can reach and that keeps it linked to the party. Null if one
 * has none.
 */
function flow(
  input: FormationInput,
  routes: readonly Route[],
  party: Party,
  goalOf: (end: Point) => Point,
): Route[] | null {
  const { distance: link, groups } = input.cohesion;
  const ends = routes.map(routeEnd);
  const flowed = [...routes];
  const taken: Point[] = [];

  function fits(spot: Point): boolean {
    const [toParty, toOthers] = [gapTo(input, spot, taken), gapTo(input, spot, party.others)];
    return (
      (taken.length === 0 || (toParty >= 0 && toParty <= link)) &&
      (groups === 1 ? toOthers >= 0 : toOthers > link)
    );
  }

  function routeNear(member: number, goal: Point): Route | null {
    for (const offset of OFFSETS) {
      const spot = whole(add(goal, offset));
      const route = fits(spot) && routeFor(input, member, spot);
      if (route) return route;
    }
    return null;
  }

  for (const member of marchingOrder(input, party, ends)) {
    const route = routeNear(member, goalOf(ends[member] ?? ORIGIN));
    if (!route) return null;
    flowed[member] = route;
    taken.push(routeEnd(route));
  }
  return flowed;
}

/**
 * Moves a party on from where `routes` leave it, until its lead is as near the goal as it can be. It keeps its shape
 * where it can and flows round what is in the way. If it cannot move at all, the routes come back unchanged.
 */
export function moveParty(
  input: FormationInput,
  routes: readonly Route[],
  party: Party,
  goal: Point,
): Route[] {
  const start = routeEnd(routes[party.lead] ?? [goal]);
  const shift = subtract(advance(input, party.lead, goal), start);
  for (const fraction of MOVE_FRACTIONS) {
    const flowed = flow(input, routes, party, (end) => add(end, scale(shift, fraction)));
    if (flowed) return flowed;
  }
  return [...routes];
}

/** Draws the members in toward their middle, as far as they can come. */
export function closeRanks(input: FormationInput, routes: readonly Route[]): Route[] {
  const ends = routes.map(routeEnd);
  const middle = scale(ends.reduce(add), 1 / ends.length);
  const lead = ends.indexOf(nearestTo(middle, ends) ?? ORIGIN);
  const party = { lead, members: [...routes.keys()], others: [] };
  const reach = input.march?.allowance.length ?? Infinity;
  return (
    flow(input, routes, party, (end) => toward(end, middle, Math.min(reach, distance(end, middle)))) ?? [
      ...routes,
    ]
  );
}

/** Splits a formation in two. The half nearest the lead moves. The rest stay, and close up or step back if they must. */
function splitInTwo(input: FormationInput, standing: readonly Route[], lead: number, goal: Point): Route[] {
  const ends = standing.map(routeEnd);
  const order = marchingOrder(input, { lead, members: [...standing.keys()], others: [] }, ends);
  const going = order.slice(0, Math.ceil(order.length / 2));
  const staying = order.slice(going.length);
  const gone = moveParty(input, standing, { lead, members: going, others: [] }, goal);

  const last = staying.at(-1) ?? lead;
  const others = going.flatMap((member) => gone[member]?.at(-1) ?? []);
  return flow(input, gone, { lead: last, members: staying, others }, (end) => end) ?? gone;
}

/** A route for each member, when the lead is dragged to a goal. The result may be illegal, if no legal one is found. */
export function findFormation(input: FormationInput, lead: number, goal: Point): Route[] {
  if (!input.march) {
    return placeNear(input, goal) ?? placeInRanks({ ...input, constraints: [] }, goal) ?? [];
  }
  const standing = input.march.from.map((from): Route => [from]);
  return input.cohesion.groups === 2
    ? splitInTwo(input, standing, lead, goal)
    : moveParty(input, standing, { lead, members: [...standing.keys()], others: [] }, goal);
}
