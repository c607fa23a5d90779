import { type Mark, relativeTo } from '@sandtable/engine';
import {
  add,
  angleOf,
  type Box,
  blockAt,
  corners,
  degrees,
  distanceTo,
  type Footprint,
  gapBetween,
  type Length,
  offsetFrom,
  type Point,
  type Stance,
  TOLERANCE,
} from '@sandtable/geometry';
import type { Face, Unit } from './state.ts';
import { editionOf } from './unit.ts';
import { blockOf, isWarEngine, rangeOf, stanceOf } from './units.ts';

const RIM_STEPS = 24;

/** Clockwise, a quarter turn apart. */
export const FACES: readonly Face[] = ['front', 'right flank', 'rear', 'left flank'];

/** The middle of the front edge. */
export function leaderPoint(unit: Unit): Point {
  return add(stanceOf(unit).at, offsetFrom(unit.facing, unit.footprint.depth / 2));
}

export function frontEdge({ width, depth }: Footprint, { at, facing }: Stance): Box {
  return blockAt({ width, depth: 0 }, { at: add(at, offsetFrom(facing, depth / 2)), facing });
}

/** From the leader point or, in the 3rd edition, from the nearest point of the front. */
export function chargeDistance(unit: Unit, target: Unit): Length {
  return editionOf(unit) === 3
    ? gapBetween(frontEdge(unit.footprint, stanceOf(unit)), blockOf(target))
    : distanceTo(blockOf(target), leaderPoint(unit));
}

/** The arc that a point lies in. One that is exactly on a line is in the front or the rear. */
export function arcOf(unit: Unit, point: Point): Face {
  const { x: ahead, y: right } = relativeTo(stanceOf(unit), point);
  const { width, depth } = unit.footprint;
  if (Math.abs(ahead) - depth / 2 >= Math.abs(right) - width / 2) return ahead >= 0 ? 'front' : 'rear';
  return right > 0 ? 'right flank' : 'left flank';
}

/** A quick test, true only if no part of a box is in a unit's front arc. */
export function isWideOfFrontArc(unit: Unit, box: Box): boolean {
  const outline = corners(box).map((corner) => relativeTo(stanceOf(unit), corner));
  const apex = (unit.footprint.depth - unit.footprint.width) / 2 - TOLERANCE;
  return (
    outline.every(({ x }) => x < -TOLERANCE) ||
    outline.every(({ x, y }) => x - y < apex) ||
    outline.every(({ x, y }) => x + y < apex)
  );
}

/** The lines at 45° from the corners, each as far as `length` ahead or behind. The front two come first. */
export function arcLines(unit: Unit, length: Length): { from: Point; to: Point }[] {
  const { width, depth } = unit.footprint;
  const point = (ahead: number, right: number, beyond: Length): Point =>
    add(
      stanceOf(unit).at,
      offsetFrom(unit.facing, ahead * (depth / 2 + beyond), right * (width / 2 + beyond)),
    );
  const line = (ahead: number, right: number): { from: Point; to: Point } => ({
    from: point(ahead, right, 0),
    to: point(ahead, right, length),
  });
  return [line(1, 1), line(1, -1), line(-1, 1), line(-1, -1)];
}

function plainly(line: { from: Point; to: Point }): Mark {
  return { kind: 'line', tone: 'plain', ...line };
}

/** How far along the lines from its front corners a unit's reach runs out, measured as `arcLines` are. */
function aheadAtReach({ footprint }: Unit, reach: Length): Length {
  const half = footprint.width / 2;
  return reach > half ? (Math.sqrt(2 * reach * reach - half * half) - half) / 2 : 0;
}

/** The front arc, closed by a curve that is `reach` from the leader point. */
export function frontArcMarks(unit: Unit, reach: Length): Mark[] {
  const ahead = aheadAtReach(unit, reach);
  const spread = angleOf({ x: ahead, y: unit.footprint.width / 2 + ahead });
  const rim = (share: number): Point =>
    add(leaderPoint(unit), offsetFrom(unit.facing + Math.round(share * spread), reach));
  const rest = Array.from({ length: RIM_STEPS }, (_, step) => rim((2 * (step + 1)) / RIM_STEPS - 1));
  return [
    ...arcLines(unit, ahead).slice(0, 2).map(plainly),
    { kind: 'route', tone: 'plain', route: [rim(-1), ...rest] },
  ];
}

/** In the 3rd edition, the rim is `reach` from the nearest point of the front. */
function frontRimMarks(unit: Unit, reach: Length): Mark[] {
  const rim = [-1, 1].flatMap((side) => {
    const corner = add(leaderPoint(unit), offsetFrom(unit.facing, 0, (side * unit.footprint.width) / 2));
    return Array.from({ length: RIM_STEPS / 2 + 1 }, (_, step) => {
      const turn = degrees(45) * ((2 * step) / RIM_STEPS + (side - 1) / 2);
      return add(corner, offsetFrom(unit.facing + Math.round(turn), reach));
    });
  });
  const [first = leaderPoint(unit), ...rest] = rim;
  return [
    ...arcLines(unit, reach * Math.SQRT1_2)
      .slice(0, 2)
      .map(plainly),
    { kind: 'route', tone: 'plain', route: [first, ...rest] },
  ];
}

/** How far it threatens: its charge or, for a War Engine, which has none, its range. */
export function threatArcMarks(unit: Unit, chargeRange: Length): Mark[] {
  if (isWarEngine(unit)) return frontArcMarks(unit, rangeOf(unit));
  return editionOf(unit) === 3 ? frontRimMarks(unit, chargeRange) : frontArcMarks(unit, chargeRange);
}

/** The front arc is drawn as far as the unit threatens, and the rest more briefly. */
export function arcMarks(unit: Unit, chargeRange: Length): Mark[] {
  return [
    ...threatArcMarks(unit, chargeRange),
    ...arcLines(unit, Math.round(chargeRange / 4))
      .slice(2)
      .map(plainly),
  ];
}
