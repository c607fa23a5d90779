import type { Angle, Point } from '@sandtable/geometry';
import type { Reason } from './constraint.ts';
import type { PieceId, RuleId } from './state.ts';

/** Every field that an input can ask for. */
interface Fields {
  readonly target: PieceId;
  readonly point: Point;
  readonly facing: Angle;
  readonly drill: readonly MoveStep[];
  /** Each corner or landing, and the end. The start is left out: it is where the piece stands. */
  readonly route: readonly Point[];
  /** A `route` for each member, in order. One that is being set down has only its place. */
  readonly routes: readonly (readonly Point[])[];
}

/** Has the `Needed` fields, may have the `Optional` ones, and can have no other. */
type Only<Needed extends keyof Fields, Optional extends keyof Fields = never> = Pick<Fields, Needed> & {
  readonly [Field in Exclude<keyof Fields, Needed>]?: Field extends Optional ? Fields[Field] : never;
};

/** The part of a command that its offer's input asks for, and the ids of any options that are switched on. */
export type InputAnswer = { readonly options?: readonly string[] } & (
  | Only<never> // choose
  | Only<'target'> // pick
  | Only<'point'> // place
  | Only<'route'> // path and flip
  | Only<'point', 'facing'> // station
  | Only<'drill'> // manoeuvre
  | Only<'routes', 'target'> // formation
);

/** An answer to a decision: an offer, and whatever its input asks for. */
export type Command = { readonly offer: string } & InputAnswer;

/** A command as it comes over the wire, with any mixture of fields. `judge` checks those that its offer asks for. */
export type UncheckedCommand = Pick<Command, 'offer' | 'options'> & Partial<Fields>;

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

/** The rule of what the judge of a tournament does. */
export const JUDGE = 'judge';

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
