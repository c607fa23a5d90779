import {
  add,
  areApart,
  blockAt,
  corners,
  distanceTo,
  type Length,
  type Point,
  pointInside,
  type Stance,
  subtract,
} from '@sandtable/geometry';
import { nearestPlace, type Places } from '../place/nearest.ts';
import { SAFETY_MARGIN } from '../place/solve.ts';
import { checkBlock } from './check.ts';
import type { StationInput } from './input.ts';

/** Slides a block until all its corners are inside the first shape that it must keep to. */
function keptInside({ constraints, footprint }: StationInput, { at, facing }: Stance): Point {
  const [area] = constraints.flatMap((bound) => (bound.kind === 'inside' ? bound.shapes : []));
  if (!area) return at;
  let centre = at;
  for (const offset of corners(blockAt(footprint, { at: { x: 0, y: 0 }, facing }))) {
    centre = subtract(pointInside(area, add(centre, offset), SAFETY_MARGIN), offset);
  }
  return centre;
}

/** The nearest place to set a block down at a facing, if there is any within `reach`. */
export function findStation(input: StationInput, goal: Stance, reach: Length): Point | undefined {
  const { footprint, constraints } = input;
  const places: Places = {
    isLegal: (at) => !checkBlock(constraints, blockAt(footprint, { ...goal, at })),
    around(at, spread) {
      const block = blockAt(footprint, { ...goal, at });
      const isRuledOut = constraints.some((bound) =>
        bound.kind === 'inside'
          ? bound.shapes.every((shape) => corners(block).some((corner) => distanceTo(shape, corner) > spread))
          : !areApart(block, bound.shape, bound.distance - spread),
      );
      return isRuledOut ? null : places;
    },
  };
  return nearestPlace(goal.at, reach, keptInside(input, goal), places) ?? undefined;
}
