// What a pointer is on, and what it would take hold of there.
import type { ReadonlySignal } from '@preact/signals';
import type { GameState, Offer, Piece, Reason } from '@sandtable/engine';
import { add, distance, type Point, subtract } from '@sandtable/geometry';
import { groupOf, pieceAt, pieceFor } from '../renderer/picking.ts';
import type { Pointer } from '../renderer/pointer.ts';
import type { Handle } from './gesture.ts';
import { type Grip, IDLE } from './grip.ts';
import { dragOffer, handleOf, heldOffer, soughtPieces } from './offers.ts';
import type { Plan } from './plan.ts';
import type { Selection } from './selection.ts';

export interface Surroundings {
  readonly state: ReadonlySignal<GameState>;
  readonly selection: Selection;
  refuse(reason: Reason): void;
}

/** The offer that follows the pointer with no button down. */
export function following({ state, selection }: Surroundings): Offer | undefined {
  const intent = selection.intent.value;
  return intent ? heldOffer(intent, (id) => !!state.value.pieces[id]?.at) : undefined;
}

/** A token can be wholly hidden by a model, so a pressed button reaches through to it. */
export function pieceUnder(table: Surroundings, pointer: Pointer): Piece | undefined {
  const [intent, state, held] = [table.selection.intent.value, table.state.value, following(table)];
  // A finger that sets a piece down beside another does not mean that other.
  const isPlacing = held && !state.pieces[held.piece ?? '']?.at;
  const aimed = isPlacing ? { ...pointer, finger: undefined } : pointer;
  const piece = pieceFor(state, aimed, intent ? soughtPieces(state, intent) : undefined);
  return piece && groupOf(state, piece);
}

/** The acting block's handle. A fingertip can cover both it and the block, and then means the block. */
export function handleUnder(
  { state, selection }: Surroundings,
  { at, reach, finger }: Pointer,
): Handle | undefined {
  const intent = selection.intent.value;
  const handle = intent && handleOf(state.value, intent);
  if (!handle || (finger && pieceAt(state.value, at)?.id === handle.offer.piece)) return undefined;
  return distance(handle.knob, at) <= (finger ?? 2 * reach) ? handle : undefined;
}

export function isOverGhost({ selection }: Surroundings, pointer: Pointer): boolean {
  return selection.draftEditor.value?.grab(pointer) !== undefined;
}

/** A piece that cannot be moved is measured from instead. */
function pickUp(table: Surroundings, piece: Piece, at: Point): Grip {
  const { selection, state } = table;
  const intent = selection.intent.peek();
  const offer = intent ? dragOffer(intent, piece.id) : undefined;
  const moved = offer?.piece && state.peek().pieces[offer.piece];
  if (offer?.unavailable) table.refuse(offer.unavailable);
  if (!intent || !offer || offer.unavailable || !moved || !moved.at) return { kind: 'measuring', from: at };
  const isArmed = intent.armed.includes(offer);
  if (!isArmed) selection.select(moved.id);
  const { grab, planAt } = intent.gestureOf(offer);
  if (grab) return { kind: 'dragging', drag: grab(at, isArmed ? [] : intent.decision.offers) };
  const offset = subtract(moved.at, at);
  return planAt ? { kind: 'dragging', offer, drag: (aim) => planAt(aim, add(aim.pointer.at, offset)) } : IDLE;
}

/** What a press that has begun to move has hold of. `piece` is the one that it came down on. */
export function takeHold(table: Surroundings, piece: Piece | undefined, press: Pointer): Grip {
  const drag = table.selection.draftEditor.peek()?.grab(press);
  if (drag) return { kind: 'dragging', drag };
  const handle = handleUnder(table, press);
  if (handle) return { kind: 'dragging', offer: handle.offer, drag: handle.drag };
  return piece ? pickUp(table, piece, press.at) : IDLE;
}

/** The grip of a finger that has come back to the target, or the ghost, of the plan that it tapped. */
export function retouch(table: Surroundings, plan: Plan, tapped: Point, press: Pointer): Grip | undefined {
  const radius = plan.route ? table.state.peek().pieces[plan.offer.piece ?? '']?.radius : 0;
  const isNear = (spot: Point): boolean =>
    distance(spot, press.at) <= Math.max(radius ?? 0, press.finger ?? 0);
  const isBack = plan.command.target
    ? pieceUnder(table, press)?.id === plan.command.target
    : [tapped, plan.route?.at(-1) ?? tapped].some(isNear);
  return isBack ? { kind: 'retouching', at: press.at, offset: subtract(tapped, press.at) } : undefined;
}
