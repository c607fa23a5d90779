import { type Angle, add, normalised, type Point, subtract } from '@sandtable/geometry';
import type { BlockConstraint, Reason } from '../core/constraint.ts';
import type { Dice } from '../core/dice.ts';
import type { Sentence } from '../core/event.ts';
import type { Advance, Game, Refusal } from '../core/game.ts';
import {
  bodiesOf,
  type GameState,
  type Piece,
  type PieceId,
  type PieceOf,
  type ScoreLine,
  type Seat,
} from '../core/state.ts';

/** The rule of a correction's events, refusals and lines of the score. */
export const CORRECTION = 'correction';

/** The most points that one correction gives or takes. */
export const MOST_POINTS = 99;

/** Moves a piece to a point. A group keeps its shape, centred on the point. A fallen piece is put back on the table. */
export interface Relocation {
  readonly kind: 'move';
  readonly piece: PieceId;
  readonly at: Point;
  readonly facing?: Angle;
}

/** A change that the players agree on, outside the rules. */
export type Correction =
  | Relocation
  | { readonly kind: 'counter'; readonly piece: PieceId; readonly counter: string; readonly value: number }
  | { readonly kind: 'score'; readonly seat: Seat; readonly points: number };

/** A measure of a piece's damage. It runs from 0 to the most that the piece can have and stay in play. */
export interface Counter {
  /** The field of the piece that holds it. */
  readonly id: string;
  readonly name: string;
  readonly value: number;
  readonly most: number;
}

/** What a system contributes to corrections. The engine makes the change itself. */
export interface Corrector<S extends GameState, M> {
  counters(state: S, piece: PieceOf<S>): Counter[];
  /** Where a base may be put, besides on the table. */
  bounds(state: S, piece: PieceOf<S>): BlockConstraint[];
  /** Whether a piece that is off the table can be put back. */
  hasFallen(state: S, piece: PieceOf<S>): boolean;
  /** Rewrites a correction for a scenario whose score is not plain points. */
  restate?(state: S, correction: Correction): Correction;
  /** Why the correction must be refused, if the game could not continue properly after it. */
  objection?(state: S, correction: Correction): string | undefined;
  /** Updates whatever depends on what the correction changed. */
  settle(game: Game<S, M>, correction: Correction, before: S): void;
}

/** `terms` says exactly what would change: "move Boss 2″". */
export type CorrectionVerdict =
  Refusal | { readonly correction: Correction; readonly terms: Sentence; readonly refusal?: undefined };

export interface Corrections {
  counters(state: GameState, piece: Piece): Counter[];
  bounds(state: GameState, piece: Piece): BlockConstraint[];
  /** The pieces that can be put back. */
  fallen(state: GameState): Piece[];
  judge(state: GameState, correction: Correction): CorrectionVerdict;
  /**
   * Judges and applies a correction, then works the decision out again. If that leaves no choice, play goes on and may
   * roll dice.
   */
  make(state: GameState, correction: Correction, dice: Dice): Advance | Refusal;
}

export function correctionRefusal(text: string): Reason {
  return { rule: CORRECTION, text };
}

/** The lines that a system must keep when it writes its ledger afresh. */
export function adjustments({ ledger }: GameState): ScoreLine[] {
  return ledger.filter(({ rule }) => rule === CORRECTION);
}

export function adjustmentOf(state: GameState, seat: Seat): number {
  return adjustments(state).reduce((sum, line) => sum + (line.seat === seat ? line.points : 0), 0);
}

/** The bases that a move shifts, as they would then stand. */
export function relocated(state: GameState, { piece: id, at, facing }: Relocation): Piece[] {
  const piece = state.pieces[id];
  if (!piece) return [];
  if (piece.members) {
    const step = subtract(at, piece.at ?? at);
    return bodiesOf(state, id).map((body) => ({ ...body, at: add(body.at ?? at, step) }));
  }
  const turned = piece.footprint && facing !== undefined && { facing: normalised(facing) };
  return [{ ...piece, at: { x: at.x, y: at.y }, ...turned }];
}
