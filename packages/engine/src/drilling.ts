// Works out the drill that a drag means. Whatever it proposes is still judged by `checkDrill`.
import {
  type Angle,
  add,
  angleOf,
  blockAt,
  clamp,
  corners,
  degrees,
  direction,
  distance,
  inches,
  type Length,
  offsetFrom,
  type Point,
  pointInside,
  type Stance,
  shortest,
  subtract,
  unturn,
  whole,
} from '@sandtable/geometry';
import type { Drill, Gait, ManoeuvreInput, StationInput } from './input.ts';
import { checkBlock, checkDrill, endOfDrill, lengthOf } from './manoeuvre.ts';
import { HAIR } from './spot.ts';

/** A move that is blocked is tried again this much shorter, until it fits. */
const RETREAT_STEP: Length = inches(0.25);

function drillOf(...movements: [Drill['kind'], number][]): Drill[] {
  return movements.map(([kind, by]) => ({ kind, by: Math.trunc(by) })).filter(({ by }) => by !== 0);
}

/** A point as a block sees it: `x` ahead of its centre, and `y` to its right. */
export function relativeTo({ at, facing }: Stance, point: Point): Point {
  return unturn(subtract(point, at), offsetFrom(facing, 1));
}

/** The first `length` of a drill's travel. Its pivots are all kept. */
function cutShort(drill: readonly Drill[], length: Length): Drill[] {
  let left = length;
  return drillOf(
    ...drill.map(({ kind, by }): [Drill['kind'], number] => {
      if (kind === 'pivot') return [kind, by];
      const travelled = Math.min(left, Math.abs(by));
      left -= travelled;
      return [kind, Math.sign(by) * travelled];
    }),
  );
}

/** As much of a drill as is legal: it stops just short of whatever is in its way. */
export function asFarAsLegal(input: ManoeuvreInput, drill: readonly Drill[]): Drill[] | undefined {
  const isLegal = (length: Length): boolean => {
    const part = cutShort(drill, length);
    return part.length > 0 && !checkDrill(input, part);
  };
  const full = lengthOf(drill);
  let legal = full;
  while (!isLegal(legal)) {
    if (legal === 0) return undefined;
    legal = Math.max(0, legal - RETREAT_STEP);
  }
  for (let illegal = Math.min(full, legal + RETREAT_STEP); illegal - legal > HAIR; ) {
    const middle = Math.floor((legal + illegal) / 2);
    if (isLegal(middle)) legal = middle;
    else illegal = middle;
  }
  return cutShort(drill, legal);
}

/** Ways to go toward a goal at one gait, facing however that leaves it. */
function toward(gait: Gait, goal: Point): Drill[][] {
  const range = Math.min(gait.length, distance({ x: 0, y: 0 }, goal));
  const bearing = angleOf(goal);
  switch (gait.travel) {
    case 'none':
      return [];
    case 'back':
      return [drillOf(['ahead', clamp(goal.x, -gait.length, 0)])];
    case 'sideways':
      return [drillOf(['right', clamp(goal.y, -gait.length, gait.length)])];
    case 'forward': {
      const straight = drillOf(['ahead', clamp(goal.x, 0, gait.length)]);
      if (gait.freeTurn) return [straight, drillOf(['pivot', bearing], ['ahead', range])];
      const first = clamp(bearing, -gait.arc, gait.arc);
      const second = gait.pivots > 1 ? clamp(bearing - first, -gait.arc, gait.arc) : 0;
      const along = clamp(unturn(goal, direction(first + second)).x, 0, gait.length);
      return gait.pivots > 0
        ? [straight, drillOf(['pivot', first], ['pivot', second], ['ahead', along])]
        : [straight];
    }
  }
}

/** Ways to end at a goal, or near it, having turned through `turn`. */
function arriving(gait: Gait, goal: Point, turn: Angle): Drill[][] {
  if (gait.travel === 'none') return [drillOf(['pivot', turn])];
  if (gait.travel !== 'forward' || gait.pivots === 0) return turn === 0 ? toward(gait, goal).slice(0, 1) : [];

  // With one pivot, the two legs lie along the old facing and the new.
  const pivot = clamp(turn, -gait.arc, gait.arc);
  const way = direction(pivot);
  const after = Math.max(0, way.y === 0 ? 0 : goal.y / way.y);
  const before = goal.x - after * way.x;
  const legs: [number, number] = before >= 0 ? [before, after] : [0, Math.max(0, unturn(goal, way).x)];
  const once = cutShort(drillOf(['ahead', legs[0]], ['pivot', pivot], ['ahead', legs[1]]), gait.length);
  if (gait.pivots === 1 && !gait.freeTurn) return [once];

  const bearing = gait.freeTurn ? angleOf(goal) : clamp(angleOf(goal), -gait.arc, gait.arc);
  const rest = shortest(turn - bearing);
  const last = clamp(rest, -gait.arc, gait.arc);
  const extra = gait.freeTurn && gait.pivots > 1 ? rest - last : 0;
  const range = Math.min(gait.length, distance({ x: 0, y: 0 }, goal));
  return [once, drillOf(['pivot', bearing], ['ahead', range], ['pivot', last], ['pivot', extra])];
}

/**
 * The legal drill that ends nearest to a goal, and to a facing if one is asked for. A pivot or a faster gait
 * must bring it clearly nearer, by the measure of `pull`, so that a hand which wanders a little changes nothing.
 */
export function findDrill(
  input: ManoeuvreInput,
  goal: Point,
  facing: Angle | null,
  pull: Length,
): Drill[] | undefined {
  const { from, footprint, gaits } = input;
  const relative = relativeTo(from, goal);
  const drills = gaits.flatMap((gait) =>
    facing === null ? toward(gait, relative) : arriving(gait, relative, shortest(facing - from.facing)),
  );
  const walk = gaits.find(({ travel }) => travel === 'forward')?.length ?? Infinity;
  const cost = (drill: Drill[]): Length => {
    const end = endOfDrill(from, drill);
    const turns = drill.filter(({ kind }) => kind === 'pivot').length;
    const skew =
      facing === null ? 0 : (Math.abs(shortest(end.facing - facing)) / degrees(90)) * footprint.width;
    const hurries = lengthOf(drill) > walk ? 2 : 0;
    return distance(end.at, goal) + skew + (turns + hurries) * pull;
  };
  const legal = drills.filter((drill) => drill.length > 0).map((drill) => asFarAsLegal(input, drill));
  return legal.reduce(
    (best, drill) => (drill && (!best || cost(drill) < cost(best)) ? drill : best),
    undefined,
  );
}

/** Slides a block until all its corners are inside the first shape that it must keep to. */
function keptInside({ constraints, footprint }: StationInput, { at, facing }: Stance): Point {
  const [area] = constraints.flatMap((bound) => (bound.kind === 'inside' ? bound.shapes : []));
  if (!area) return at;
  let centre = at;
  for (const offset of corners(blockAt(footprint, { at: { x: 0, y: 0 }, facing }))) {
    centre = subtract(pointInside(area, add(centre, offset), HAIR), offset);
  }
  return whole(centre);
}

/** The nearest place to set a block down, looking no further than `reach`. */
export function findStation(input: StationInput, wish: Stance, reach: Length): Point | undefined {
  const isLegal = (at: Point): boolean =>
    !checkBlock(input.constraints, blockAt(input.footprint, { ...wish, at }));
  for (let radius = 0; radius <= reach; radius += RETREAT_STEP) {
    const ways = Array.from({ length: radius === 0 ? 1 : 16 }, (_, step) =>
      offsetFrom(degrees(90 + 22.5 * step), radius),
    );
    const spots = ways.map((way) => keptInside(input, { ...wish, at: add(wish.at, way) }));
    const spot = spots.find((at) => distance(at, wish.at) <= reach && isLegal(at));
    if (spot) return spot;
  }
  return undefined;
}
