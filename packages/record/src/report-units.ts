import type { GameState, Piece, PieceId, Seat, Stat } from '@sandtable/engine';
import type { Length } from '@sandtable/geometry';
import type { Stride } from './frame.ts';
import { movesOf } from './report-distance.ts';

/** Amounts, by the name of the feat. */
export type Tally = ReadonlyMap<string, number>;

export interface UnitReport {
  readonly id: PieceId;
  readonly name: string;
  readonly seat: Seat;
  /** What stood for it when it first took the table: itself, or a group's first member. */
  readonly figure: Piece;
  readonly feats: Tally;
  readonly moved: Length;
  /** How it left the game, and when. Null if no event says that it did. */
  readonly exit: { readonly fate: string; readonly revision: number; readonly round: number | null } | null;
  readonly isOnTable: boolean;
}

export function tallyOf(feats: readonly Stat[]): Tally {
  const tally = new Map<string, number>();
  for (const { name, amount } of feats) tally.set(name, (tally.get(name) ?? 0) + amount);
  return tally;
}

/** Whatever took the table, other than as one of a group, with its figure. */
function figuresOf(strides: readonly Stride[]): Map<PieceId, Piece> {
  const figures = new Map<PieceId, Piece>();
  const grouped = new Set<PieceId>();
  for (const { state, events } of strides) {
    for (const piece of Object.values(state.pieces)) {
      const { id, at, members = [] } = piece;
      for (const member of members) grouped.add(member);
      // A piece can come and go within one revision.
      if (!figures.has(id) && (at || events.some(({ exit }) => exit?.piece === id)))
        figures.set(id, state.pieces[members[0] ?? id] ?? piece);
    }
  }
  for (const id of grouped) figures.delete(id);
  return figures;
}

function exitsOf(strides: readonly Stride[]): Map<PieceId, UnitReport['exit']> {
  const exits = new Map<PieceId, UnitReport['exit']>();
  let round: number | null = null;
  for (const { revision, events } of strides) {
    for (const event of events) {
      round = event.round ?? round;
      if (event.exit) exits.set(event.exit.piece, { fate: event.exit.fate, revision, round });
    }
  }
  return exits;
}

/** Both sides' units, in the order of their forces. Those that never took the table are left out. */
export function unitsOf(strides: readonly Stride[], feats: readonly Stat[], last: GameState): UnitReport[] {
  const [figures, moves, exits] = [figuresOf(strides), movesOf(strides), exitsOf(strides)];
  return Object.values(last.pieces).flatMap(({ id, name, seat, at }) => {
    const figure = figures.get(id);
    if (seat === null || !figure) return [];
    return {
      id,
      name,
      seat,
      figure,
      feats: tallyOf(feats.filter(({ piece }) => piece === id)),
      moved: Math.round((moves.get(id) ?? []).reduce((total, length) => total + length, 0)),
      // A correction may have put it back.
      exit: at ? null : (exits.get(id) ?? null),
      isOnTable: at !== null,
    };
  });
}
