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
import type { Bound, Drill, Gait, ManoeuvreInput, StationInput } from './input.ts';

export function stationOf(input: StationInput, { point, facing }: Command): Stance {
  return { at: { x: point?.x ?? 0, y: point?.y ?? 0 }, facing: normalised(facing ?? input.facing) };
}

function afterDrill({ at, facing }: Stance, { kind, by }: Drill): Stance {
  if (kind === 'pivot') return { at, facing: normalised(facing + by) };
  return {
    at: whole(add(at, kind === 'ahead' ? offsetFrom(facing, by) : offsetFrom(facing, 0, by))),
    facing,
  };
}

/** Where a block stands at first, and after each movement. */
export function stancesOf(from: Stance, drill: readonly Drill[]): Stance[] {
  const stances = [from];
  for (const movement of drill) stances.push(afterDrill(stances.at(-1) ?? from, movement));
  return stances;
}

export function endOfDrill(from: Stance, drill: readonly Drill[]): Stance {
  return drill.reduce(afterDrill, from);
}

export function lengthOf(drill: readonly Drill[]): Length {
  return drill.reduce((sum, { kind, by }) => (kind === 'pivot' ? sum : sum + Math.abs(by)), 0);
}

/** Movements of nothing are left out. */
export function drillOf(...movements: [Drill['kind'], number][]): Drill[] {
  return movements.map(([kind, by]) => ({ kind, by: Math.trunc(by) })).filter(({ by }) => by !== 0);
}

/** A point as a block sees it: `x` ahead of its centre, and `y` to its right. */
export function relativeTo({ at, facing }: Stance, point: Point): Point {
  return unturn(subtract(point, at), offsetFrom(facing, 1));
}

/** The first `length` of a drill's travel. Its pivots are all kept. */
export function cutShort(drill: readonly Drill[], length: Length): Drill[] {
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

function travelOf({ kind, by }: Drill): Gait['travel'] {
  if (kind === 'pivot') return 'none';
  if (kind === 'right') return 'sideways';
  return by > 0 ? 'forward' : 'back';
}

/** The pivots that count against a gait's allowance. */
export function pivotsIn(gait: Gait, drill: readonly Drill[]): Drill[] {
  return drill.filter(({ kind }, index) => kind === 'pivot' && !(gait.freeTurn && index === 0));
}

function travelsAs(gait: Gait, drill: readonly Drill[]): boolean {
  const moves = drill.filter(({ kind }) => kind !== 'pivot');
  const isOneWay = moves.every(({ by }) => Math.sign(by) === Math.sign(moves[0]?.by ?? 0));
  return isOneWay && moves.every((move) => travelOf(move) === gait.travel);
}

function checkForm(gait: Gait, drill: readonly Drill[]): Reason | undefined {
  const { rule, name, length, arc } = gait;
  const pivots = pivotsIn(gait, drill);
  const widest = Math.max(0, ...pivots.map(({ by }) => Math.abs(by)));
  if (lengthOf(drill) > length)
    return { rule, text: `${formatInches(lengthOf(drill))}, but ${name} allows ${formatInches(length)}` };
  if (pivots.length > gait.pivots)
    return { rule, text: `${count(pivots.length, 'pivot')}, but ${name} allows ${gait.pivots}` };
  if (widest > arc) return { rule, text: `${widest / 100}°, but ${name} allows a pivot of ${arc / 100}°` };
  return undefined;
}

/** The gait that a drill is made at, if there is one. */
export function gaitOf({ gaits }: ManoeuvreInput, drill: readonly Drill[]): Gait | undefined {
  return gaits.find((gait) => travelsAs(gait, drill) && !checkForm(gait, drill));
}

/** The ground that each straight move passes over. A pivot may swing through things, so long as it ends clear. */
export function groundCovered(
  { footprint, from }: Pick<ManoeuvreInput, 'footprint' | 'from'>,
  drill: readonly Drill[],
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
  drill: readonly Drill[],
): { readonly bound: Bound; readonly ground: Box } | undefined {
  for (const ground of groundCovered(block, drill)) {
    const bound = bounds.find((each) => each.throughout && breaks(ground, each));
    if (bound) return { bound, ground };
  }
  const ground = blockAt(block.footprint, endOfDrill(block.from, drill));
  const bound = bounds.find((each) => breaks(ground, each));
  return bound && { bound, ground };
}

export function checkDrill(input: ManoeuvreInput, drill: readonly Drill[]): Reason | undefined {
  const gait = gaitOf(input, drill);
  if (!gait) {
    // The gait that allows most has the most useful complaint.
    const alike = input.gaits.filter((each) => travelsAs(each, drill));
    const nearest = alike.findLast((each) => pivotsIn(each, drill).length <= each.pivots) ?? alike[0];
    return (
      (nearest && checkForm(nearest, drill)) ?? {
        rule: input.gaits[0]?.rule ?? '',
        text: `It cannot move that way, and has only: ${input.gaits.map(({ name }) => name).join(', ')}`,
      }
    );
  }
  const breach = breachOf(input, [...input.constraints, ...gait.constraints], drill);
  return breach && reasonAt(breach.ground, breach.bound);
}
