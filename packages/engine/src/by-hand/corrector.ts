import type { BlockConstraint, Reason } from '../core/constraint.ts';
import type { Game } from '../core/game.ts';
import type { GameState, Piece, PieceId, PieceOf, Seat, Task } from '../core/state.ts';
import { CORRECTION, type Correction, type Counter, type RollKind } from '../corrections/correction.ts';
import type { SettableAttribute } from './attributes.ts';

/** What a system contributes to corrections. */
export interface Corrector<S extends GameState, M> {
  counters(state: S, piece: PieceOf<S>): Counter[];
  attributes(state: S, piece: PieceOf<S>): SettableAttribute[];
  rolls(state: S, piece: PieceOf<S>): readonly RollKind[];
  /** Where a base may be put, besides on the table. */
  bounds(state: S, piece: PieceOf<S>): readonly BlockConstraint[];
  /** Whether a piece that is off the table can be put back. */
  hasFallen(state: S, piece: PieceOf<S>): boolean;
  /** A fresh piece with this one's profile, followed by any members. Empty if it has no profile to copy. */
  copy(state: S, piece: PieceOf<S>, id: PieceId, seat: Seat): Piece[];
  /** Takes a piece off the table, with all that follows from that. */
  remove(game: Game<S, M>, piece: PieceOf<S>, isCasualty: boolean): void;
  /** What a task that names a piece becomes once that is removed. Undefined if the task needs it. */
  taskWithout?(task: Task, piece: PieceId): Task[] | undefined;
  /** Rewrites a correction for a scenario whose score is not plain points. */
  restate?(state: S, correction: Correction): Correction;
  /** Why the correction must be refused, if the game could not continue properly after it. */
  objection?(state: S, correction: Correction): string | undefined;
  /** Updates whatever depends on what the correction changed. */
  settle(game: Game<S, M>, correction: Correction, before: S): void;
}

export function correctionRefusal(text: string): Reason {
  return { rule: CORRECTION, text };
}

export function isNamedIn({ args }: Task, id: PieceId): boolean {
  return JSON.stringify(args ?? null).includes(JSON.stringify(id));
}

/** The id comes from a player, and so may be any text. */
export function pieceNamed<S extends GameState>({ pieces }: S, id: string): PieceOf<S> | undefined {
  return Object.hasOwn(pieces, id) ? (pieces[id] as PieceOf<S>) : undefined;
}
