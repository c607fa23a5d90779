import type { GameState, Piece, PieceId, Seat, Stat } from '@sandtable/engine';
import type { Length } from '@sandtable/geometry';
import type { StandingRevision } from './frame.ts';
import { movesOf } from './report-distance.ts';

/** Amounts, by the name of the statistic. */
export type Tally = ReadonlyMap<string, number>;

export interface UnitReport {
  readonly id: PieceId;
  readonly name: string;
  readonly seat: Seat;
  /** The piece to picture it by, as it first took the table: itself, or a group's first member. */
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

/** The piece to picture each unit by, for every unit that took the table. A group's members are not units. */
function figuresOf(revisions: readonly StandingRevision[]): Map<PieceId, Piece> {
  const figures = new Map<PieceId, Piece>();
  const grouped = new Set<PieceId>();
  for (const { state, events } of revisions) {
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

function exitsOf(revisions: readonly StandingRevision[]): Map<PieceId, UnitReport['exit']> {
  const exits = new Map<PieceId, UnitReport['exit']>();
  let round: number | null = null;
  for (const { revision, events } of revisions) {
    for (const event of events) {
      round = event.round ?? round;
      if (event.exit) exits.set(event.exit.piece, { fate: event.exit.fate, revision, round });
    }
  }
  return exits;
}

/** Both sides' units, in the order of their forces. Those that never took the table are left out. */
export function unitsOf(
  revisions: readonly StandingRevision[],
  feats: readonly Stat[],
  last: GameState,
): UnitReport[] {
  const [figures, moves, exits] = [figuresOf(revisions), movesOf(revisions), exitsOf(revisions)];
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
