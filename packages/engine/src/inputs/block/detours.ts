// Steps to a goal that a block cannot head straight for.
import {
  type Angle,
  angleOf,
  areApart,
  blockAt,
  circle,
  clamp,
  degrees,
  direction,
  distance,
  inches,
  type Length,
  type Point,
  shortest,
  unturn,
} from '@sandtable/geometry';
import type { MoveStep } from '../../core/command.ts';
import type { BlockConstraint } from '../../core/constraint.ts';
import { checkBlock, checkSteps, firstViolation, moveModeOf } from './check.ts';
import type { ManoeuvreInput, MoveMode } from './input.ts';
import { cutShort, relativeTo, stepsOf } from './steps.ts';

/** The increment by which a detour lengthens its straight run before the pivot. */
const LEAD_STEP: Length = inches(0.05);
const QUARTER_TURNS: readonly Angle[] = [0, 90, -90, 180].map(degrees);

/**
 * The turns that a detour may begin with: none or, with a free turn, any that squares the block to its own facing or
 * to a nearby box.
 */
function firstTurns({ from, constraints }: ManoeuvreInput, moveMode: MoveMode): Angle[] {
  if (!moveMode.freeTurn) return [0];
  const boxes = constraints.flatMap((bound) =>
    bound.kind === 'clear' && bound.shape.kind === 'box' ? bound.shape : [],
  );
  const facings = [from.facing, ...boxes.map(({ angle }) => angle)];
  return [
    ...new Set(facings.flatMap((facing) => QUARTER_TURNS.map((by) => shortest(facing + by - from.facing)))),
  ];
}

/** The way to a goal that first goes straight for as little as it must, and then pivots. It may end `short` of it. */
function dogLeg(
  input: ManoeuvreInput,
  moveMode: MoveMode,
  first: Angle,
  goal: Point,
  short: Length,
): MoveStep[] | undefined {
  const seen = unturn(goal, direction(first));
  const throughout = input.constraints.filter((bound) => bound.throughout);
  let blocker: BlockConstraint | undefined;
  for (let lead = LEAD_STEP; lead < moveMode.length; lead += LEAD_STEP) {
    const rest = { x: seen.x - lead, y: seen.y };
    const range = distance({ x: 0, y: 0 }, rest);
    const opening = stepsOf(['pivot', first], ['ahead', lead]);
    if (lead + range - moveMode.length > short || firstViolation(input, throughout, opening))
      return undefined;
    const bearing = angleOf(rest);
    const pivot = clamp(bearing, -moveMode.arc, moveMode.arc);
    const run = Math.min(range, moveMode.length - lead);
    const steps = [...opening, ...stepsOf(['pivot', pivot], ['pivot', bearing - pivot], ['ahead', run])];
    if (!moveModeOf(input, steps)) return undefined;
    // What stopped the last way nearly always stops the next.
    if (blocker && firstViolation(input, [blocker], steps)) continue;
    blocker = firstViolation(input, input.constraints, steps)?.bound;
    if (!blocker && !checkSteps(input, steps)) return steps;
  }
  return undefined;
}

/** Ways to a goal that the block cannot head straight for, as when turning would swing a corner too near an enemy. */
export function detoursTo(input: ManoeuvreInput, goal: Point, pull: Length): MoveStep[][] {
  const { from, footprint, moveModes } = input;
  const moveMode = moveModes.find(({ travel, pivots }) => travel === 'forward' && pivots > 0);
  if (!moveMode) return [];
  const relative = relativeTo(from, goal);
  const range = distance(from.at, goal);
  const direct = stepsOf(['pivot', angleOf(relative)], ['ahead', Math.min(range, moveMode.length)]);
  if (!moveModeOf(input, direct) || !checkSteps(input, direct)) return [];

  // A block that cannot even set off may take a detour that ends short of the goal. Any other must reach it.
  const isStuck = !!checkSteps(input, cutShort(direct, 1));
  const core = Math.min(footprint.width, footprint.depth) * Math.SQRT1_2;
  const hasRoom = !checkBlock(
    input.constraints,
    blockAt({ width: core, depth: core }, { at: goal, facing: 0 }),
  );
  if (!isStuck && !hasRoom) return [];
  const short = isStuck ? Math.max(0, range - moveMode.length) + footprint.depth : pull;
  const region = circle(
    from.at,
    Math.min(range + short, moveMode.length) + footprint.width + footprint.depth,
  );
  const constraints = input.constraints.filter(
    (bound) => bound.kind === 'inside' || !areApart(region, bound.shape, bound.distance),
  );
  const near = { ...input, constraints };
  return firstTurns(near, moveMode)
    .map((first) => dogLeg(near, moveMode, first, relative, short))
    .filter((steps) => steps !== undefined);
}
