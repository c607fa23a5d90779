import {
  add,
  areApart,
  type Box,
  blockAt,
  boxInside,
  formatInches,
  gapBetween,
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
import type { Reason } from './constraint.ts';
import { reasonFor } from './constraint.ts';
import type { Command } from './decision.ts';
import { count } from './event.ts';
import type { Bound, ManoeuvreInput, MoveMode, MoveStep, StationInput } from './input.ts';

export function stationOf(input: StationInput, { point, facing }: Command): Stance {
  return { at: { x: point?.x ?? 0, y: point?.y ?? 0 }, facing: normalised(facing ?? input.facing) };
}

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

function breaks(block: Box, bound: Bound): boolean {
  return bound.kind === 'inside'
    ? !bound.shapes.some((shape) => boxInside(block, shape))
    : !areApart(block, bound.shape, bound.distance);
}

function reasonAt(block: Box, broken: Bound): Reason {
  if (broken.kind !== 'clear' || broken.distance <= 0) return reasonFor(broken);
  return reasonFor(broken, formatInches(gapBetween(block, broken.shape), Math.floor));
}

export function checkBlock(constraints: readonly Bound[], block: Box): Reason | undefined {
  const broken = constraints.find((bound) => breaks(block, bound));
  return broken && reasonAt(block, broken);
}

function travelOf({ kind, by }: MoveStep): MoveMode['travel'] {
  if (kind === 'pivot') return 'none';
  if (kind === 'right') return 'sideways';
  return by > 0 ? 'forward' : 'back';
}

/** The pivots that count against a gait's allowance. */
export function pivotsIn(moveMode: MoveMode, drill: readonly MoveStep[]): MoveStep[] {
  return drill.filter(({ kind }, index) => kind === 'pivot' && !(moveMode.freeTurn && index === 0));
}

function travelsAs(moveMode: MoveMode, drill: readonly MoveStep[]): boolean {
  const moves = drill.filter(({ kind }) => kind !== 'pivot');
  const isOneWay = moves.every(({ by }) => Math.sign(by) === Math.sign(moves[0]?.by ?? 0));
  return isOneWay && moves.every((move) => travelOf(move) === moveMode.travel);
}

function checkForm(moveMode: MoveMode, drill: readonly MoveStep[]): Reason | undefined {
  const { rule, name, length, arc } = moveMode;
  const pivots = pivotsIn(moveMode, drill);
  const widest = Math.max(0, ...pivots.map(({ by }) => Math.abs(by)));
  if (lengthOf(drill) > length)
    return { rule, text: `${formatInches(lengthOf(drill))}, but ${name} allows ${formatInches(length)}` };
  if (pivots.length > moveMode.pivots)
    return { rule, text: `${count(pivots.length, 'pivot')}, but ${name} allows ${moveMode.pivots}` };
  if (widest > arc) return { rule, text: `${widest / 100}°, but ${name} allows a pivot of ${arc / 100}°` };
  return undefined;
}

/** The gait that a drill is made at, if there is one. */
export function moveModeOf({ moveModes }: ManoeuvreInput, drill: readonly MoveStep[]): MoveMode | undefined {
  return moveModes.find((moveMode) => travelsAs(moveMode, drill) && !checkForm(moveMode, drill));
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

/** The first of some bounds that a drill breaks, and the ground on which it does. */
export function breachOf(
  block: Pick<ManoeuvreInput, 'footprint' | 'from'>,
  bounds: readonly Bound[],
  drill: readonly MoveStep[],
): { readonly bound: Bound; readonly ground: Box } | undefined {
  for (const ground of groundCovered(block, drill)) {
    const bound = bounds.find((each) => each.throughout && breaks(ground, each));
    if (bound) return { bound, ground };
  }
  const ground = blockAt(block.footprint, endOfSteps(block.from, drill));
  const bound = bounds.find((each) => breaks(ground, each));
  return bound && { bound, ground };
}

export function checkSteps(input: ManoeuvreInput, drill: readonly MoveStep[]): Reason | undefined {
  const moveMode = moveModeOf(input, drill);
  if (!moveMode) {
    // The gait that allows most has the most useful complaint.
    const alike = input.moveModes.filter((each) => travelsAs(each, drill));
    const nearest = alike.findLast((each) => pivotsIn(each, drill).length <= each.pivots) ?? alike[0];
    return (
      (nearest && checkForm(nearest, drill)) ?? {
        rule: input.moveModes[0]?.rule ?? '',
        text: `It cannot move that way, and has only: ${input.moveModes.map(({ name }) => name).join(', ')}`,
      }
    );
  }
  const breach = breachOf(input, [...input.constraints, ...moveMode.constraints], drill);
  return breach && reasonAt(breach.ground, breach.bound);
}
