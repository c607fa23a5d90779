import {
  add,
  arcsine,
  areApart,
  cross,
  crosses,
  distance,
  distanceTo,
  dot,
  gapBetween,
  heading,
  INCH,
  keepsClear,
  outline,
  type Point,
  type Shape,
  scale,
  sides,
  subtract,
  TOLERANCE,
} from '@sandtable/geometry';
import { inPlay } from '../common/pieces.ts';
import { sum } from '../common/sum.ts';
import { arcLines, arcOf, isWideOfFrontArc, leaderPoint } from './arcs.ts';
import { hillUnder, shareIn, standingHeight, terrainHeight } from './heights.ts';
import type { RegimentsState, Unit } from './state.ts';
import { blockOf, isIndividual, terrainOf } from './units.ts';

/** A stretch narrower than this share of a side is rounding error, and would make sight depend on how the table lies. */
const SLIVER = 1e-7;

interface View {
  /** Some of the target is in the front arc. */
  readonly inArc: boolean;
  /** Some of that part is in sight. */
  readonly visible: boolean;
  /** At least half of it is hidden, or behind an obstacle. */
  readonly halfHidden: boolean;
}

interface Line {
  readonly from: Point;
  readonly way: Point;
}

/** A part of the target's near edge that is equally visible all along. */
interface Stretch {
  readonly middle: Point;
  readonly from: Point;
  readonly to: Point;
}

interface Obstructions {
  /** These block sight. */
  readonly screens: readonly Shape[];
  /** What lies behind these is hidden, for the purposes of cover. */
  readonly cover: readonly Shape[];
}

/** What is as tall as both blocks sight. Terrain that the target is in only gives cover, as any obstacle does. */
function obstructionsOf(state: RegimentsState, viewer: Unit, target: Unit): Obstructions {
  const eye = leaderPoint(viewer);
  const { centre } = blockOf(target);
  const isNear = (shape: Shape): boolean => !keepsClear(shape, eye, centre, target.radius);
  const touches = (unit: Unit, shape: Shape): boolean => gapBetween(blockOf(unit), shape) <= TOLERANCE;
  const tallest = Math.max(1, standingHeight(state, viewer), standingHeight(state, target));
  const hill = hillUnder(state, viewer) ?? -1;
  const units = inPlay(state)
    .filter((unit) => unit.id !== viewer.id && unit.id !== target.id && !isIndividual(unit))
    .filter((unit) => isNear(blockOf(unit)))
    .map((unit) => ({ shape: blockOf(unit), height: standingHeight(state, unit) }))
    .map(({ shape, height }) => ({
      shape,
      blocks: height >= tallest,
      covers: height >= tallest && height > hill,
    }));
  const terrain = state.table.terrain
    .filter(({ shape }) => isNear(shape))
    .map((piece) => {
      const { shape } = piece;
      const [height, isWall] = [terrainHeight(state, piece), piece.kind === 'obstacle'];
      const isOverlooked = isWall ? touches(viewer, shape) : distanceTo(shape, eye) < 0;
      const holdsTarget = !areApart(blockOf(target), shape, 0);
      const isTall = height >= tallest;
      return {
        shape,
        blocks: isTall && !isOverlooked && !(isWall ? touches(target, shape) : holdsTarget),
        covers: (isTall || isWall) && !isOverlooked && (height > hill || holdsTarget),
      };
    });
  const things = [...units, ...terrain];
  return {
    screens: things.filter(({ blocks }) => blocks).map(({ shape }) => shape),
    cover: things.filter(({ covers }) => covers).map(({ shape }) => shape),
  };
}

/** Where a line meets the side from `a` to `b`, as a share of the side. */
function cutByLine(a: Point, b: Point, { from, way }: Line): number {
  return cross(subtract(from, a), way) / cross(subtract(b, a), way);
}

/** Where the side from `a` to `b` may enter or leave a shape, as shares of the side. */
function cutsByEdge(a: Point, b: Point, shape: Shape): number[] {
  if (shape.kind === 'box')
    return sides(shape).map(([from, to]) => cutByLine(a, b, { from, way: subtract(to, from) }));
  const [axis, offset] = [heading(a, b), subtract(shape.centre, a)];
  const [along, aside] = [dot(axis, offset), cross(axis, offset)];
  if (Math.abs(aside) >= shape.radius) return [];
  const halfChord = Math.sqrt(shape.radius * shape.radius - aside * aside);
  return [along - halfChord, along + halfChord].map((length) => length / distance(a, b));
}

/**
 * Cuts the sides that face the eye wherever a line meets them, or the edge of terrain that the target stands in,
 * so that one point speaks for each piece.
 */
function stretchesOf(
  eye: Point,
  target: Unit,
  lines: readonly Line[],
  underfoot: readonly Shape[],
): Stretch[] {
  const facing = sides(blockOf(target)).filter(([a, b]) => cross(subtract(b, a), subtract(eye, a)) < 0);
  const stretches: Stretch[] = [];
  for (const [a, b] of facing) {
    const along = subtract(b, a);
    const at = (share: number): Point => add(a, scale(along, share));
    const cuts = lines.map((line) => cutByLine(a, b, line));
    for (const shape of underfoot) cuts.push(...cutsByEdge(a, b, shape));
    let start = 0;
    for (const end of [
      ...cuts.filter((share) => share > 0 && share < 1).sort((one, other) => one - other),
      1,
    ]) {
      if (end - start > SLIVER)
        stretches.push({ from: at(start), middle: at((start + end) / 2), to: at(end) });
      start = end;
    }
  }
  return stretches;
}

function isHalf(part: number, all: number): boolean {
  return 2 * part >= all * (1 - SLIVER);
}

export function viewOf(state: RegimentsState, viewer: Unit, target: Unit): View {
  const eye = leaderPoint(viewer);
  const { screens, cover } = obstructionsOf(state, viewer, target);
  const lines = arcLines(viewer, INCH)
    .slice(0, 2)
    .map(({ from, to }) => ({ from, way: subtract(to, from) }));
  for (const shape of new Set([...screens, ...cover]))
    for (const way of outline(eye, shape)) lines.push({ from: eye, way });

  const underfoot = cover.filter((shape) => !areApart(blockOf(target), shape, 0));
  const stretches = stretchesOf(eye, target, lines, underfoot);
  const isBehind = (shapes: readonly Shape[], { middle }: Stretch): boolean =>
    shapes.some((shape) => crosses(shape, eye, middle));
  const inArc = stretches.filter(({ middle }) => arcOf(viewer, middle) === 'front');
  const hidden = stretches.filter((stretch) => isBehind(cover, stretch));
  const angleFilled = ({ from, to }: Stretch): number =>
    2 * arcsine(distance(heading(eye, from), heading(eye, to)) / 2);
  return {
    inArc: inArc.length > 0,
    visible: inArc.some((stretch) => !isBehind(screens, stretch)),
    halfHidden:
      (hidden.length > 0 || stretches.length === 0) &&
      isHalf(sum(hidden, angleFilled), sum(stretches, angleFilled)),
  };
}

/** The view without its cover, which spares working it out for a target that is plainly out of the arc. */
export function sightOf(state: RegimentsState, viewer: Unit, target: Unit): Omit<View, 'halfHidden'> {
  return isWideOfFrontArc(viewer, blockOf(target))
    ? { inArc: false, visible: false }
    : viewOf(state, viewer, target);
}

export function isHalfInDifficultTerrain(state: RegimentsState, unit: Unit): boolean {
  const rough = terrainOf(state, 'difficult').map(({ shape }) => shape);
  return isHalf(shareIn(unit, rough), 1);
}
