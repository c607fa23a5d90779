// Finds the steps of a block for a drag or a bot. Whatever it proposes is still judged by `checkSteps`.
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
import { SAFETY_MARGIN } from '../place/solve.ts';
import { firstViolation, moveModeOf } from './check.ts';
import { detoursTo } from './detours.ts';
import type { ManoeuvreInput, MoveMode } from './input.ts';
import { cutShort, endOfSteps, lengthOf, relativeTo, stepsOf } from './steps.ts';

/**
 * A test for the fault that makes these steps illegal, to apply to shorter versions of them. Undefined if they are
 * legal.
 */
function faultOf(
  input: ManoeuvreInput,
  steps: readonly MoveStep[],
): ((part: MoveStep[]) => boolean) | undefined {
  const bound = firstViolation(input, input.constraints, steps)?.bound;
  if (bound) return (part) => !!firstViolation(input, [bound], part);
  const hasNoMoveMode = (part: readonly MoveStep[]): boolean => {
    const moveMode = moveModeOf(input, part);
    return !moveMode || !!firstViolation(input, moveMode.constraints, part);
  };
  return hasNoMoveMode(steps) ? hasNoMoveMode : undefined;
}

/**
 * As much of the steps as is legal: the block stops just short of whatever is in its way. Along one straight move each
 * fault holds for one unbroken stretch, so the search backs out of one fault at a time and misses no gap between two.
 */
export function asFarAsLegal(input: ManoeuvreInput, steps: readonly MoveStep[]): MoveStep[] | undefined {
  const starts = steps.map((_, index) => lengthOf(steps.slice(0, index)));
  let length = lengthOf(steps);
  for (;;) {
    const part = cutShort(steps, length);
    if (part.length === 0) return undefined;
    const isFaulty = faultOf(input, part);
    if (!isFaulty) return part;
    if (length === 0) return undefined;

    let faulty = length;
    length = starts.findLast((start) => start < faulty) ?? 0;
    while (faulty - length > SAFETY_MARGIN) {
      const middle = Math.floor((length + faulty) / 2);
      if (isFaulty(cutShort(steps, middle))) faulty = middle;
      else length = middle;
    }
  }
}

/** Ways to go toward a goal in one move mode, whatever facing the block ends with. */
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
 * The legal steps that end nearest to a goal, and to a facing if one is given. A pivot or a faster mode must bring the
 * block clearly nearer, measured by `pull`, so that a small slip of the pointer changes nothing.
 */
export function findSteps(
  input: ManoeuvreInput,
  goal: Point,
  facing: Angle | null,
  pull: Length,
): MoveStep[] | undefined {
  const { from, footprint, moveModes } = input;
  const relative = relativeTo(from, goal);
  const candidates = moveModes.flatMap((moveMode) =>
    facing === null
      ? toward(moveMode, relative)
      : arriving(moveMode, relative, shortest(facing - from.facing)),
  );
  if (facing === null && !input.endsInContact) candidates.push(...detoursTo(input, goal, pull));
  const walk = moveModes.find(({ travel }) => travel === 'forward')?.length ?? Infinity;
  // A block that turns freely has no pivot to save, and should go where it is aimed.
  const perTurn = moveModes.some(({ freeTurn }) => freeTurn) ? pull / 8 : pull;
  const cost = (steps: MoveStep[]): Length => {
    const end = endOfSteps(from, steps);
    const turns = steps.filter(({ kind }) => kind === 'pivot').length;
    const skew =
      facing === null ? 0 : (Math.abs(shortest(end.facing - facing)) / degrees(90)) * footprint.width;
    const hurries = lengthOf(steps) > walk ? 2 : 0;
    return distance(end.at, goal) + skew + turns * perTurn + hurries * pull;
  };
  const legal = candidates.filter((steps) => steps.length > 0).map((steps) => asFarAsLegal(input, steps));
  // Of two that differ only by rounding, the one in the earlier, gentler mode is kept.
  return legal.reduce(
    (best, steps) => (steps && (!best || cost(steps) < cost(best) - TOLERANCE) ? steps : best),
    undefined,
  );
}
