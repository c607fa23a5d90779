// Works out the drill that a drag means. Whatever it proposes is still judged by `checkSteps`.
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
import type { MoveStep } from '../../core/command.ts';
import { HAIR } from '../place/solve.ts';
import { breachOf, moveModeOf } from './check.ts';
import { waysRound } from './detours.ts';
import type { ManoeuvreInput, MoveMode } from './input.ts';
import { cutShort, endOfSteps, lengthOf, relativeTo, stepsOf } from './steps.ts';

/** What is wrong with a drill, as a test that can be put to less of it. Undefined if it is legal. */
function faultOf(
  input: ManoeuvreInput,
  drill: readonly MoveStep[],
): ((part: MoveStep[]) => boolean) | undefined {
  const bound = breachOf(input, input.constraints, drill)?.bound;
  if (bound) return (part) => !!breachOf(input, [bound], part);
  const hasNoMoveMode = (part: readonly MoveStep[]): boolean => {
    const moveMode = moveModeOf(input, part);
    return !moveMode || !!breachOf(input, moveMode.constraints, part);
  };
  return hasNoMoveMode(drill) ? hasNoMoveMode : undefined;
}

/**
 * As much of a drill as is legal: it stops just short of whatever is in its way. Along one straight move each fault
 * holds for one unbroken stretch, so it backs out of them one at a time and misses no gap between two.
 */
export function asFarAsLegal(input: ManoeuvreInput, drill: readonly MoveStep[]): MoveStep[] | undefined {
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
function toward(moveMode: MoveMode, goal: Point): MoveStep[][] {
  const range = Math.min(moveMode.length, distance({ x: 0, y: 0 }, goal));
  const bearing = angleOf(goal);
  /** A free turn that leaves the goal so many degrees from straight ahead, and the move that takes it there. */
  const turnedFirst = (off: number, move: [MoveStep['kind'], number]): MoveStep[][] =>
    moveMode.freeTurn ? [stepsOf(['pivot', shortest(bearing - degrees(off))], move)] : [];
  switch (moveMode.travel) {
    case 'none':
      return [];
    case 'back':
      return [stepsOf(['ahead', clamp(goal.x, -moveMode.length, 0)]), ...turnedFirst(180, ['ahead', -range])];
    case 'sideways':
      return [
        stepsOf(['right', clamp(goal.y, -moveMode.length, moveMode.length)]),
        ...turnedFirst(90, ['right', range]),
        ...turnedFirst(-90, ['right', -range]),
      ];
    case 'forward': {
      const straight = stepsOf(['ahead', clamp(goal.x, 0, moveMode.length)]);
      if (moveMode.freeTurn) return [straight, stepsOf(['pivot', bearing], ['ahead', range])];
      const first = clamp(bearing, -moveMode.arc, moveMode.arc);
      const second = moveMode.pivots > 1 ? clamp(bearing - first, -moveMode.arc, moveMode.arc) : 0;
      const along = clamp(unturn(goal, direction(first + second)).x, 0, moveMode.length);
      return moveMode.pivots > 0
        ? [straight, stepsOf(['pivot', first], ['pivot', second], ['ahead', along])]
        : [straight];
    }
  }
}

/** Ways to end at a goal, or near it, having turned through `turn`. */
function arriving(moveMode: MoveMode, goal: Point, turn: Angle): MoveStep[][] {
  if (moveMode.travel === 'none') return [stepsOf(['pivot', turn])];
  if (moveMode.travel !== 'forward' || moveMode.pivots === 0)
    return turn === 0 ? toward(moveMode, goal).slice(0, 1) : [];

  // With one pivot, the two legs lie along the old facing and the new.
  const pivot = clamp(turn, -moveMode.arc, moveMode.arc);
  const way = direction(pivot);
  const after = Math.max(0, way.y === 0 ? 0 : goal.y / way.y);
  const before = goal.x - after * way.x;
  const legs: [number, number] = before >= 0 ? [before, after] : [0, Math.max(0, unturn(goal, way).x)];
  const once = cutShort(stepsOf(['ahead', legs[0]], ['pivot', pivot], ['ahead', legs[1]]), moveMode.length);
  if (moveMode.pivots === 1 && !moveMode.freeTurn) return [once];

  const bearing = moveMode.freeTurn ? angleOf(goal) : clamp(angleOf(goal), -moveMode.arc, moveMode.arc);
  const rest = shortest(turn - bearing);
  const last = clamp(rest, -moveMode.arc, moveMode.arc);
  const extra = moveMode.freeTurn && moveMode.pivots > 1 ? rest - last : 0;
  const range = Math.min(moveMode.length, distance({ x: 0, y: 0 }, goal));
  return [once, stepsOf(['pivot', bearing], ['ahead', range], ['pivot', last], ['pivot', extra])];
}

/**
 * The legal drill that ends nearest to a goal, and to a facing if one is asked for. A pivot or a faster gait
 * must bring it clearly nearer, by the measure of `pull`, so that a hand which wanders a little changes nothing.
 */
export function findSteps(
  input: ManoeuvreInput,
  goal: Point,
  facing: Angle | null,
  pull: Length,
): MoveStep[] | undefined {
  const { from, footprint, moveModes } = input;
  const relative = relativeTo(from, goal);
  const drills = moveModes.flatMap((moveMode) =>
    facing === null
      ? toward(moveMode, relative)
      : arriving(moveMode, relative, shortest(facing - from.facing)),
  );
  if (facing === null && !input.endsInContact) drills.push(...waysRound(input, goal, pull));
  const walk = moveModes.find(({ travel }) => travel === 'forward')?.length ?? Infinity;
  // A block that turns freely has no pivot to save, and should go where it is aimed.
  const perTurn = moveModes.some(({ freeTurn }) => freeTurn) ? pull / 8 : pull;
  const cost = (drill: MoveStep[]): Length => {
    const end = endOfSteps(from, drill);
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
