import type { Angle, Point } from '@sandtable/geometry';
import type { Reason } from './constraint.ts';
import type { PieceId, RuleId } from './state.ts';

/** An answer to a decision: an offer, and whatever its input asks for. */
export interface Command {
  readonly offer: string;
  /** For `pick`, and for a `formation` that has targets. */
  readonly target?: PieceId;
  /** For `place` and `station`. */
  readonly point?: Point;
  /** For `station`. */
  readonly facing?: Angle;
  /** For `manoeuvre`. */
  readonly drill?: readonly MoveStep[];
  /** For `path` and `flip`: each corner or landing, and the end. The start is left out: it is where the piece stands. */
  readonly route?: readonly Point[];
  /** For `formation`: a `route` for each member, in order. One that is being set down has only its place. */
  readonly routes?: readonly (readonly Point[])[];
  readonly options?: readonly string[];
}

/** The part of a command that its offer's input asks for. */
export type InputAnswer = Omit<Command, 'offer'>;

/** An extra that can be switched on for an offer. */
export interface Option {
  readonly id: string;
  readonly rule: RuleId;
  readonly label: string;
  readonly detail: string;
  readonly piece?: PieceId;
  /** It changes how the offer is carried out, where most options add dice. */
  readonly addsNoDice?: true;
  /** Why it cannot be used at all or, given a target, against that target. */
  unavailable(target?: PieceId): Reason | undefined;
}

/** The rule cited when a command makes no sense, whatever the game. */
export const REFEREE = 'referee';

/**
 * One step of a block's move: a length ahead (negative is back), a length to its right (negative is left), or a
 * clockwise pivot about its centre.
 */
export interface MoveStep {
  readonly kind: 'ahead' | 'right' | 'pivot';
  readonly by: number;
}

/** The refusal of a command that makes no sense in any game. */
export function malformed(text: string): Reason {
  return { rule: REFEREE, text };
}

export function isWhole(point: Point): boolean {
  return Number.isSafeInteger(point.x) && Number.isSafeInteger(point.y);
}
