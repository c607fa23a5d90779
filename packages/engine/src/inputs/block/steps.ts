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

function afterSteps({ at, facing }: Stance, { kind, by }: MoveStep): Stance {
  if (kind === 'pivot') return { at, facing: normalised(facing + by) };
  return {
    at: whole(add(at, kind === 'ahead' ? offsetFrom(facing, by) : offsetFrom(facing, 0, by))),
    facing,
  };
}

/** Where a block stands at first, and after each movement. */
export function stancesOf(from: Stance, drill: readonly MoveStep[]): Stance[] {
  const stances = [from];
  for (const movement of drill) stances.push(afterSteps(stances.at(-1) ?? from, movement));
  return stances;
}

export function endOfSteps(from: Stance, drill: readonly MoveStep[]): Stance {
  return drill.reduce(afterSteps, from);
}

export function lengthOf(drill: readonly MoveStep[]): Length {
  return drill.reduce((sum, { kind, by }) => (kind === 'pivot' ? sum : sum + Math.abs(by)), 0);
}

/** Movements of nothing are left out. */
export function stepsOf(...movements: [MoveStep['kind'], number][]): MoveStep[] {
  return movements.map(([kind, by]) => ({ kind, by: Math.trunc(by) })).filter(({ by }) => by !== 0);
}

/** A point as a block sees it: `x` ahead of its centre, and `y` to its right. */
export function relativeTo({ at, facing }: Stance, point: Point): Point {
  return unturn(subtract(point, at), offsetFrom(facing, 1));
}

/** The first `length` of a drill's travel. Its pivots are all kept. */
export function cutShort(drill: readonly MoveStep[], length: Length): MoveStep[] {
  let left = length;
  return stepsOf(
    ...drill.map(({ kind, by }): [MoveStep['kind'], number] => {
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
  drill: readonly MoveStep[],
): Box[] {
  const stances = stancesOf(from, drill);
  return drill.flatMap(({ kind, by }, index) =>
    kind === 'pivot'
      ? []
      : swept(
          blockAt(footprint, stances[index] ?? from),
          kind === 'ahead' ? by : 0,
          kind === 'right' ? by : 0,
        ),
  );
}
