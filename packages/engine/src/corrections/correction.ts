// What a correction is. The code that judges and makes one is in by-hand/, which a browser fetches only when it is needed.
import type { Angle, Point, Route } from '@sandtable/geometry';
import type { UncheckedCommand } from '../core/command.ts';
import type { BlockConstraint, Reason } from '../core/constraint.ts';
import type { Dice } from '../core/dice.ts';
import type { Sentence } from '../core/event.ts';
import type { Advance, Refusal } from '../core/game.ts';
import type { GameState, Piece, PieceId, RollChange, ScoreLine, Seat } from '../core/state.ts';

/** The rule of a correction's events, refusals and lines of the score. */
export const CORRECTION = 'correction';

/** The most that one correction gives or takes, and the most pieces that corrections may bring a game to. */
export const CORRECTION_LIMITS = { points: 99, dice: 40, modifier: 9, reason: 80, pieces: 400 } as const;

/** Moves a piece to a point. A group keeps its shape, centred on the point. A fallen piece is put back on the table. */
export interface Relocation {
  readonly kind: 'move';
  readonly piece: PieceId;
  readonly at: Point;
  readonly facing?: Angle;
}

export interface Removal {
  readonly kind: 'remove';
  readonly piece: PieceId;
  readonly isCasualty: boolean;
}

/** Gives a side a fresh piece with the profile of `piece`. */
export interface Addition extends Omit<Relocation, 'kind'> {
  readonly kind: 'add';
  readonly seat: Seat;
}

/** A change that the players agree on, outside the rules. */
export type Correction =
  | Relocation
  | Removal
  | Addition
  | { readonly kind: 'counter'; readonly piece: PieceId; readonly counter: string; readonly value: number }
  | { readonly kind: 'stat'; readonly piece: PieceId; readonly stat: string; readonly value: number }
  | { readonly kind: 'score'; readonly seat: Seat; readonly points: number }
  /** Changes the next roll of one kind that a piece makes. With no dice and no modifier, it drops such a change. */
  | ({ readonly kind: 'roll'; readonly piece: PieceId; readonly roll: string } & RollChange)
  /** The awaited seat gives a command that the rules refuse. */
  | { readonly kind: 'allow'; readonly command: UncheckedCommand };

/** A measure of a piece's damage. It runs from 0 to the most that the piece can have and stay in play. */
export interface Counter {
  /** The field of the piece that holds it. */
  readonly id: string;
  readonly name: string;
  readonly value: number;
  readonly most: number;
}

/** A stat or a status of a piece. */
export interface Attribute extends Counter {
  readonly least: number;
  /** What it is listed under, such as a weapon's name. */
  readonly heading: string;
  /** The words for its values from 0 up, if it is not a plain number. */
  readonly choices?: readonly string[];
}

/** A kind of roll that a piece makes, and what can be changed in it. */
export interface RollKind {
  readonly id: string;
  /** Fits "its next …". */
  readonly name: string;
  readonly takesDice: boolean;
  readonly takesModifier: boolean;
}

/** A base as a correction would leave it, and the way that it goes there. */
export interface Landing {
  readonly body: Piece;
  readonly route: Route;
}

/** `terms` says exactly what would change: "move Boss 2″". `breaks` is the rule that an allowed command breaks. */
export type CorrectionVerdict =
  | Refusal
  | {
      readonly correction: Correction;
      readonly terms: Sentence;
      readonly breaks?: Reason;
      readonly refusal?: undefined;
    };

/** A seat that its opponent trusts, or the judge of a tournament. */
export type Maker = Seat | 'judge';

export interface Corrections {
  counters(state: GameState, piece: Piece): Counter[];
  attributes(state: GameState, piece: Piece): Attribute[];
  rolls(state: GameState, piece: Piece): readonly RollKind[];
  bounds(state: GameState, piece: Piece): BlockConstraint[];
  /** The pieces that can be put back. */
  fallen(state: GameState): Piece[];
  /** The pieces whose profiles can be copied. */
  originals(state: GameState): Piece[];
  /** What a correction would move or set down, whether or not it may be made. */
  landings(state: GameState, correction: Correction): Landing[];
  /** The command by which a piece would make this move as its own, if the awaited seat is offered one. */
  asCommand(state: GameState, move: Relocation): UncheckedCommand | undefined;
  judge(state: GameState, correction: Correction): CorrectionVerdict;
  /**
   * Judges and applies a correction, then works the decision out again. Play may then go on and roll dice. `maker`
   * is who makes it unasked, which changes only the log's words.
   */
  make(state: GameState, correction: Correction, dice: Dice, maker?: Maker): Advance | Refusal;
}

/** The lines that a system must keep when it writes its ledger afresh. */
export function adjustments({ ledger }: GameState): ScoreLine[] {
  return ledger.filter(({ rule }) => rule === CORRECTION);
}

export function adjustmentOf(state: GameState, seat: Seat): number {
  return adjustments(state).reduce((sum, line) => sum + (line.seat === seat ? line.points : 0), 0);
}
