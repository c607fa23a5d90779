import {
  add,
  type Box,
  blockAt,
  type Length,
  normalised,
  offsetFrom,
  type Point,
  type Stance,
  subtract,
  swept,
  unturn,
  whole,
} from '@sandtable/geometry';
import type { MoveStep } from '../../core/command.ts';
import type { ManoeuvreInput } from './input.ts';

function afterStep({ at, facing }: Stance, { kind, by }: MoveStep): Stance {
  if (kind === 'pivot') return { at, facing: normalised(facing + by) };
  return {
    at: whole(add(at, kind === 'ahead' ? offsetFrom(facing, by) : offsetFrom(facing, 0, by))),
    facing,
  };
}

/** Where a block stands at first, and after each step. */
export function stancesOf(from: Stance, steps: readonly MoveStep[]): Stance[] {
  const stances = [from];
  for (const step of steps) stances.push(afterStep(stances.at(-1) ?? from, step));
  return stances;
}

export function endOfSteps(from: Stance, steps: readonly MoveStep[]): Stance {
  return steps.reduce(afterStep, from);
}

export function lengthOf(steps: readonly MoveStep[]): Length {
  return steps.reduce((sum, { kind, by }) => (kind === 'pivot' ? sum : sum + Math.abs(by)), 0);
}

/** Builds a list of steps, leaving out those of zero size. */
export function stepsOf(...steps: [MoveStep['kind'], number][]): MoveStep[] {
  return steps.map(([kind, by]) => ({ kind, by: Math.trunc(by) })).filter(({ by }) => by !== 0);
}

/** A point as a block sees it: `x` ahead of its centre, and `y` to its right. */
export function relativeTo({ at, facing }: Stance, point: Point): Point {
  return unturn(subtract(point, at), offsetFrom(facing, 1));
}

/** The steps, cut to their first `length` of travel. Every pivot is kept. */
export function cutShort(steps: readonly MoveStep[], length: Length): MoveStep[] {
  let left = length;
  return stepsOf(
    ...steps.map(({ kind, by }): [MoveStep['kind'], number] => {
      if (kind === 'pivot') return [kind, by];
      const travelled = Math.min(left, Math.abs(by));
      left -= travelled;
      return [kind, Math.sign(by) * travelled];
    }),
  );
}

/** The ground that each straight move passes over. A pivot may swing through things, so long as it ends clear. */
export function groundCovered(
  { footprint, from }: Pick<ManoeuvreInput, 'footprint' | 'from'>,
  steps: readonly MoveStep[],
): Box[] {
  const ground: Box[] = [];
  let stance = from;
  for (const step of steps) {
    const { kind, by } = step;
    if (kind !== 'pivot')
      ground.push(swept(blockAt(footprint, stance), kind === 'ahead' ? by : 0, kind === 'right' ? by : 0));
    stance = afterStep(stance, step);
  }
  return ground;
}
