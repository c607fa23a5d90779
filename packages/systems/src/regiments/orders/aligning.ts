import { checkBlock, HAIR, relativeTo } from '@sandtable/engine';
import {
  add,
  areApart,
  blockAt,
  corners,
  degrees,
  INCH,
  inches,
  type Length,
  normalised,
  offsetFrom,
  type Stance,
  whole,
} from '@sandtable/geometry';
import { clearOfTerrain, stayOnTable } from '../../common/ground.ts';
import { inPlay } from '../../common/pieces.ts';
import { sum } from '../../common/sum.ts';
import { FACES } from '../arcs.ts';
import type { Face, RegimentsState, Unit } from '../state.ts';
import { blockOf, chargersOf, stanceOf } from '../units.ts';
import { clearOf } from './ground.ts';

/** Each charger must have at least this much of its front against the face. */
const LEAST_CONTACT: Length = inches(0.1);
const SLIDE_STEP: Length = inches(0.1);

/** The middle of a face, looking outward, and how long the face is. */
export function faceOf(target: Unit, face: Face): Stance & { readonly width: Length } {
  const quarters = FACES.indexOf(face);
  const { width, depth } = target.footprint;
  const [across, deep] = quarters % 2 === 0 ? [width, depth] : [depth, width];
  const facing = normalised(target.facing + quarters * degrees(90));
  return { at: add(stanceOf(target).at, offsetFrom(facing, deep / 2)), facing, width: across };
}

/**
 * Where a charger, and any already on that face, stand when flush and as central as they fit, side by side.
 * A charger need not keep 1″ from other enemies. Null if there is no room.
 */
export function alignChargers(state: RegimentsState, charger: Unit, target: Unit, face: Face): Unit[] | null {
  const wall = faceOf(target, face);
  const across = (unit: Unit): Length => relativeTo(wall, stanceOf(unit).at).y;
  const line = [...chargersOf(state, target).filter(({ charge }) => charge?.face === face), charger].sort(
    (a, b) => across(a) - across(b),
  );
  const widths = line.map(({ footprint }) => footprint.width + HAIR);
  const total = sum(widths, (width) => width);

  // `left` is where the line begins along the face. Its first and last units must both reach the face.
  const least = -wall.width / 2 + LEAST_CONTACT - (widths[0] ?? 0);
  const most = wall.width / 2 - LEAST_CONTACT + (widths.at(-1) ?? 0) - total;
  const standing = (left: Length): Unit[] =>
    line.map((unit, index) => {
      const middle = left + sum(widths.slice(0, index), (width) => width) + (widths[index] ?? 0) / 2;
      const at = whole(add(wall.at, offsetFrom(wall.facing, unit.footprint.depth / 2 + HAIR, middle)));
      return { ...unit, at, facing: normalised(wall.facing + degrees(180)) };
    });

  const reach = blockAt({ width: wall.width + 2 * total, depth: inches(14) }, wall);
  const others = inPlay(state).filter(
    (unit) =>
      unit.id !== target.id &&
      !line.some(({ id }) => id === unit.id) &&
      !areApart(blockOf(unit), reach, INCH),
  );
  const bounds = [
    stayOnTable(state.table, 'spacing'),
    ...clearOfTerrain(state.table, 'blocking').filter(({ shape }) => !areApart(shape, reach, 0)),
    ...others.map(clearOf),
  ];

  // Even steps from the middle, and the places hard against a neighbour, which steps could miss.
  const middle = (least + most) / 2;
  const steps = Array.from(
    { length: Math.max(0, Math.ceil((most - middle) / SLIDE_STEP)) + 1 },
    (_, step) => step * SLIDE_STEP,
  );
  const edges = others.flatMap((unit) => corners(blockOf(unit)).map((corner) => relativeTo(wall, corner).y));
  const lefts = [
    ...steps.flatMap((step) => [middle - step, middle + step]),
    ...edges.flatMap((edge) => [edge + HAIR, edge - HAIR - total]),
  ]
    .filter((left) => left >= least && left <= most)
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));

  const left = lefts.find((each) => standing(each).every((unit) => !checkBlock(bounds, blockOf(unit))));
  return left === undefined ? null : standing(left);
}
