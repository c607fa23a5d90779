// Works out the drill that a drag means. Whatever it proposes is still judged by `checkDrill`.
import {
  type Angle,
  angleOf,
  clamp,
  degrees,
  direction,
  distance,
  type Length,
  type Point,
  shortest,
  TOLERANCE,
  unturn,
} from '@sandtable/geometry';
import { waysRound } from './drilling-round.ts';
import type { Drill, Gait, ManoeuvreInput } from './input.ts';
import { breachOf, cutShort, drillOf, endOfDrill, gaitOf, lengthOf, relativeTo } from './manoeuvre.ts';
import { HAIR } from './spot.ts';

/** What is wrong with a drill, as a test that can be put to less of it. Undefined if it is legal. */
function faultOf(input: ManoeuvreInput, drill: readonly Drill[]): ((part: Drill[]) => boolean) | undefined {
  const bound = breachOf(input, input.constraints, drill)?.bound;
  if (bound) return (part) => !!breachOf(input, [bound], part);
  const hasNoGait = (part: readonly Drill[]): boolean => {
    const gait = gaitOf(input, part);
    return !gait || !!breachOf(input, gait.constraints, part);
  };
  return hasNoGait(drill) ? hasNoGait : undefined;
}

/**
 * As much of a drill as is legal: it stops just short of whatever is in its way. Along one straight move each fault
 * holds for one unbroken stretch, so it backs out of them one at a time and misses no gap between two.
 */
export function asFarAsLegal(input: ManoeuvreInput, drill: readonly Drill[]): Drill[] | undefined {
  const starts = drill.map((_, index) => lengthOf(drill.slice(0, index)));
  let length = lengthOf(drill);
  for (;;) {
    const part = cutShort(drill, length);
    if (part.length === 0) return undefined;
    const isFaulty = faultOf(input, part);
    if (!isFaulty) return part;
    if (length === 0) return undefined;

    let faulty = length;
    length = starts.findLast((start) => start < faulty) ?? 0;
    while (faulty - length > HAIR) {
      const middle = Math.floor((length + faulty) / 2);
      if (isFaulty(cutShort(drill, middle))) faulty = middle;
      else length = middle;
    }
  }
}

/** Ways to go toward a goal at one gait, facing however that leaves it. */
function toward(gait: Gait, goal: Point): Drill[][] {
  const range = Math.min(gait.length, distance({ x: 0, y: 0 }, goal));
  const bearing = angleOf(goal);
  /** A free turn that leaves the goal so many degrees from straight ahead, and the move that takes it there. */
  const turnedFirst = (off: number, move: [Drill['kind'], number]): Drill[][] =>
    gait.freeTurn ? [drillOf(['pivot', shortest(bearing - degrees(off))], move)] : [];
  switch (gait.travel) {
    case 'none':
      return [];
    case 'back':
      return [drillOf(['ahead', clamp(goal.x, -gait.length, 0)]), ...turnedFirst(180, ['ahead', -range])];
    case 'sideways':
      return [
        drillOf(['right', clamp(goal.y, -gait.length, gait.length)]),
        ...turnedFirst(90, ['right', range]),
        ...turnedFirst(-90, ['right', -range]),
      ];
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
  if (facing === null && !input.endsInContact) drills.push(...waysRound(input, goal, pull));
  const walk = gaits.find(({ travel }) => travel === 'forward')?.length ?? Infinity;
  // A block that turns freely has no pivot to save, and should go where it is aimed.
  const perTurn = gaits.some(({ freeTurn }) => freeTurn) ? pull / 8 : pull;
  const cost = (drill: Drill[]): Length => {
    const end = endOfDrill(from, drill);
    const turns = drill.filter(({ kind }) => kind === 'pivot').length;
    const skew =
      facing === null ? 0 : (Math.abs(shortest(end.facing - facing)) / degrees(90)) * footprint.width;
    const hurries = lengthOf(drill) > walk ? 2 : 0;
    return distance(end.at, goal) + skew + turns * perTurn + hurries * pull;
  };
  const legal = drills.filter((drill) => drill.length > 0).map((drill) => asFarAsLegal(input, drill));
  // Of two that differ only by rounding, the gentler gait is the one meant.
  return legal.reduce(
    (best, drill) => (drill && (!best || cost(drill) < cost(best) - TOLERANCE) ? drill : best),
    undefined,
  );
}
