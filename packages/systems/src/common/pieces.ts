import {
  type GameState,
  opponent,
  type Piece,
  type PieceId,
  type PieceOf,
  type Seat,
  shapeOf,
} from '@sandtable/engine';
import { gapBetween, type Length } from '@sandtable/geometry';

/** A piece that belongs to a side, as a token never does. A group and its members would both count. */
type Fighter<S extends GameState> = Extract<PieceOf<S>, { readonly seat: Seat }>;

type OfKind<S extends GameState, K> = Extract<PieceOf<S>, { readonly kind: K }>;

/** Finds a piece by its id, and throws if it is not of the kind expected. In a draft, the piece can be changed. */
type Finder<K> = <S extends GameState>(state: S, id: PieceId | undefined) => OfKind<S, K>;

export function finderOf<K extends string>(...kinds: K[]): Finder<K> {
  return <S extends GameState>({ pieces }: S, id: PieceId | undefined) => {
    const piece = pieces[id ?? ''];
    if (!kinds.includes(piece?.kind as K)) throw new Error(`${id} is not a ${kinds.join(' or ')}`);
    return piece as OfKind<S, K>;
  };
}

export function byId<P extends Piece>(pieces: readonly P[]): Record<PieceId, P> {
  return Object.fromEntries(pieces.map((piece) => [piece.id, piece]));
}

/** The position as it would be with these pieces changed. */
export function supposing<S extends GameState>(state: S, ...changed: PieceOf<S>[]): S {
  return { ...state, pieces: { ...state.pieces, ...byId(changed) } };
}

/** Every piece of a side, on the table or not. */
export function piecesOf<S extends GameState>(state: S, seat: Seat): Fighter<S>[] {
  return Object.values(state.pieces).filter((piece): piece is Fighter<S> => piece.seat === seat);
}

/** The pieces on the table, of one side or of both. */
export function inPlay<S extends GameState>(state: S, seat?: Seat): Fighter<S>[] {
  return Object.values(state.pieces).filter(
    (piece): piece is Fighter<S> => !!piece.at && piece.seat !== null && (seat ?? piece.seat) === piece.seat,
  );
}

export function friendsOf<S extends GameState>(state: S, { id, seat }: Fighter<S>): Fighter<S>[] {
  return inPlay(state, seat).filter((other) => other.id !== id);
}

export function enemiesOf<S extends GameState>(state: S, { seat }: Fighter<S>): Fighter<S>[] {
  return inPlay(state, opponent(seat));
}

/** Edge to edge; negative where they overlap. */
export function between(a: Piece, b: Piece): Length {
  return gapBetween(shapeOf(a), shapeOf(b));
}
