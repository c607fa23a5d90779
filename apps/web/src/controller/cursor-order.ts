// The pieces that a key steps through, in the order that it does.
import { bodiesOf, type GameState, type Piece, type PieceId } from '@sandtable/engine';
import { distance } from '@sandtable/geometry';
import { groupOf } from '../renderer/picking.ts';
import { type Intent, legalTargets } from './offers.ts';

/** The item after `current`, wrapping round. With no current item it is the first or, going back, the last. */
export function cycle<T>(items: readonly T[], current: T | undefined, step: 1 | -1): T | undefined {
  const index = current === undefined ? -1 : items.indexOf(current);
  return items.at(index < 0 ? Math.min(0, step) : (index + step) % items.length);
}

/** Every piece on the table, with a group standing for its members. */
export function everyPiece(state: GameState): Piece[] {
  return Object.values(state.pieces).filter(
    (piece) => groupOf(state, piece) === piece && bodiesOf(state, piece.id).length > 0,
  );
}

function nearestFirst(pieces: readonly Piece[], { pieces: all }: GameState, { acting }: Intent): PieceId[] {
  const from = all[acting ?? '']?.at;
  const far = ({ at }: Piece): number => (from && at ? distance(from, at) : 0);
  return pieces.toSorted((a, b) => far(a) - far(b)).map(({ id }) => id);
}

/** What a held piece might be heading for: the enemy and the tokens or, if it is being set down, anything. */
export function destinations(state: GameState, intent: Intent): PieceId[] {
  const isPlacing = !state.pieces[intent.acting ?? '']?.at;
  const others = everyPiece(state).filter(
    ({ id, seat }) => id !== intent.acting && (isPlacing || seat !== intent.decision.seat),
  );
  return nearestFirst(others, state, intent);
}

/** With no legal target it is every enemy, so that each can say why not. */
export function targets(state: GameState, intent: Intent): PieceId[] {
  const legal = legalTargets(intent);
  const pieces = everyPiece(state).filter(({ id, seat }) =>
    legal.size > 0 ? legal.has(id) : seat !== null && seat !== intent.decision.seat,
  );
  return nearestFirst(pieces, state, intent);
}
