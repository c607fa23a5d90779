import { type GameState, type Offer, relativeTo } from '@sandtable/engine';
import {
  type Angle,
  add,
  angleOf,
  degrees,
  inches,
  type Length,
  offsetFrom,
  type Point,
  type Stance,
} from '@sandtable/geometry';
import { type Intent, movesBlock, offersToHand } from './offers.ts';

/** What one press of a key turns a block by. */
export const TURN_STEP: Angle = degrees(15);
const SNAP: Angle = degrees(5);
const STALK: Length = inches(1.8);

/** The knob that stands out from the front of a block, to turn it by. */
export interface Handle {
  readonly offer: Offer;
  readonly block: Stance;
  readonly root: Point;
  readonly knob: Point;
}

export function handleOf(state: GameState, intent: Intent): Handle | undefined {
  const offer = offersToHand(intent).find(
    (each) => each.input.kind === 'manoeuvre' && movesBlock(each) && !each.unavailable,
  );
  const { at, facing = 0, footprint } = state.pieces[offer?.piece ?? ''] ?? {};
  if (!offer || !at || !footprint) return undefined;
  const ahead = (length: Length): Point => add(at, offsetFrom(facing, footprint.depth / 2 + length));
  return { offer, block: { at, facing }, root: ahead(0), knob: ahead(STALK) };
}

/** How far a block must turn to look at a point. Unless it is to be exact, it is a round number of degrees. */
export function turnToward(block: Stance, point: Point, isExact: boolean): Angle {
  const step = isExact ? 1 : SNAP;
  return Math.round(angleOf(relativeTo(block, point)) / step) * step;
}
