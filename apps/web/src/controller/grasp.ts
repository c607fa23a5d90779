// What a pointer is on, and what it would take hold of there.
import type { ReadonlySignal } from '@preact/signals';
import type { GameState, Offer, Piece, Reason } from '@sandtable/engine';
import { distance, type Point, subtract } from '@sandtable/geometry';
import { groupOf, pieceAt, pieceFor } from '../renderer/picking.ts';
import type { Pointer } from '../renderer/pointer.ts';
import { ghostAt, movesGroup } from './draft.ts';
import { type Grip, IDLE } from './grip.ts';
import { gripGhost, gripGroup } from './group-grip.ts';
import { dragOffer, heldOffer, soughtPieces } from './offers.ts';
import type { Plan } from './plan.ts';
import type { Selection } from './selection.ts';
import { type Handle, handleOf } from './turning.ts';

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
  const draft = selection.draft.value;
  return !!draft && ghostAt(draft, pointer) !== undefined;
}

/** A piece that cannot be moved is measured from instead. */
function pickUp(table: Surroundings, piece: Piece, at: Point): Grip {
  const { selection, state } = table;
  const intent = selection.intent.peek();
  const offer = intent ? dragOffer(intent, piece.id) : undefined;
  const moved = offer?.piece && state.peek().pieces[offer.piece];
  if (offer?.unavailable) table.refuse(offer.unavailable);
  if (!intent || !offer || offer.unavailable || !moved || !moved.at) return { kind: 'measuring', from: at };
  if (!intent.armed.includes(offer)) selection.select(moved.id);
  if (movesGroup(offer)) return { kind: 'forming', draftAt: gripGroup(intent, offer, at) };
  return { kind: 'dragging', offer, offset: subtract(moved.at, at) };
}

/** What a press that has begun to move has hold of. `piece` is the one that it came down on. */
export function takeHold(table: Surroundings, piece: Piece | undefined, press: Pointer): Grip {
  const draft = table.selection.draft.peek();
  const draftAt = draft && gripGhost(draft, press);
  if (draftAt) return { kind: 'forming', draftAt };
  const handle = handleUnder(table, press);
  if (handle) return { kind: 'turning', handle };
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
