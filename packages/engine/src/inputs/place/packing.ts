// Finds room for a linked group of equal bases. Each is tried only where it is wedged between two things, or is nearest to where it is wanted.
import {
  circle,
  crossings,
  distance,
  type Edge,
  type Length,
  nearestOnEdge,
  type Point,
  whole,
} from '@sandtable/geometry';
import { type FreeGround, freeGround, ROUNDING } from './free-ground.ts';
import { type BaseLimits, isLegalSpot } from './solve.ts';

export interface Group extends BaseLimits {
  readonly count: number;
  /** The widest gap that links two of its bases. */
  readonly link: Length;
}

/** A group that is partly placed. */
interface Packing {
  readonly places: readonly Point[];
  /** The free ground's edges, and two rings round each placed base: one for touching it, and one for linking to it. */
  readonly edges: readonly Edge[];
  /** Where another base could stand, linked or not. */
  readonly spots: readonly Point[];
}

/** How many bases are set down in second-best places before the search gives up. A count, so that a verdict repeats. */
const MOST_RETRIES = 500;

function withBase(group: Group, packing: Packing, place: Point, goal: Point): Packing {
  const width = 2 * group.radius;
  const places = [...packing.places, place];
  const rings = [circle(place, width + ROUNDING), circle(place, width + group.link - ROUNDING)];
  const candidates: Point[] = [];
  for (const ring of rings) {
    candidates.push(nearestOnEdge(ring, goal));
    for (const edge of packing.edges) candidates.push(...crossings(ring, edge));
  }
  const fresh = candidates
    .map(whole)
    .filter((spot) => places.every((other) => distance(spot, other) >= width) && isLegalSpot(group, spot));
  const left = packing.spots.filter((spot) => distance(spot, place) >= width);
  return { places, edges: [...packing.edges, ...rings], spots: [...left, ...fresh] };
}

function byDistance(point: Point, spots: readonly Point[]): Point[] {
  return spots.toSorted((a, b) => distance(a, point) - distance(b, point));
}

/**
 * From every start, each base takes the spot nearest to `goal` or, without one, to the start. If that fails, further
 * passes each allow one more second-best choice, until every way has been tried or the retries are spent.
 */
function search(group: Group, ground: FreeGround, starts: readonly Point[], goal?: Point): Point[] | null {
  let retries = 0;
  let hasUntried = true;

  function complete(
    packing: Packing,
    place: Point,
    focus: Point,
    detours: number,
    isRetry: boolean,
  ): Point[] | null {
    if (packing.places.length + 1 === group.count) return [...packing.places, place];
    if (isRetry && ++retries > MOST_RETRIES) return null;
    const next = withBase(group, packing, place, focus);
    const isLinked = (spot: Point): boolean =>
      next.places.some((other) => distance(spot, other) - 2 * group.radius <= group.link);
    const choices = byDistance(focus, next.spots.filter(isLinked));
    hasUntried ||= choices.length > detours + 1;
    for (const [rank, choice] of choices.slice(0, detours + 1).entries()) {
      const found = complete(next, choice, focus, detours - rank, isRetry);
      if (found) return found;
    }
    return null;
  }

  for (let detours = 0; hasUntried && retries <= MOST_RETRIES; detours += 1) {
    hasUntried = false;
    for (const start of starts) {
      const found = complete({ places: [], ...ground }, start, goal ?? start, detours, detours > 0);
      if (found) return found;
    }
  }
  return null;
}

/**
 * Places for a whole group, close round the nearest spot to the goal where they fit. For one base, null proves that
 * there is no room. For several the search can miss a tight fit, so the referee must still let a player try.
 */
export function findRoom(group: Group, goal: Point): Point[] | null {
  const ground = freeGround(group, goal);
  return search(group, ground, byDistance(goal, ground.spots));
}

/**
 * Places for a group whose first base stands at `first`. Each of the others goes as near to the goal as leaves room
 * for the rest.
 */
export function findRoomBeside(group: Group, first: Point, goal: Point): Point[] | null {
  return search(group, freeGround(group, goal), [first], goal);
}
