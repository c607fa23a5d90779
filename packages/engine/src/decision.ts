import type { Angle, Footprint, Length, Point, Shape, Stance } from '@sandtable/geometry';
import type { Clear, Constraint, Inside, Reason } from './constraint.ts';
import type { Forecast, Mark } from './forecast.ts';
import type { PieceId, RuleId, Seat } from './state.ts';

/** One movement of a block: so far ahead (or back), so far to its right (or left), or a pivot clockwise about its centre. */
export interface Drill {
  readonly kind: 'ahead' | 'right' | 'pivot';
  readonly by: number;
}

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
  readonly drill?: readonly Drill[];
  /** For `path` and `flip`: each corner or landing, to the end. The start is where the piece stands. */
  readonly route?: readonly Point[];
  /** For `formation`: a `route` for each member, in order. One that is being set down has only its place. */
  readonly routes?: readonly (readonly Point[])[];
  readonly options?: readonly string[];
}

/** A distance from a shape that matters. Drags snap to it, and bots head for it. At 0 it is contact, and below 0 an overlap. */
export interface Landmark {
  readonly rule: RuleId;
  readonly shape: Shape;
  readonly distance: Length;
}

/** One of a move's allowances. A route pays for the shortest that covers it. */
export interface Allowance {
  readonly rule: RuleId;
  readonly length: Length;
  /** The subject of "… allows 4″". */
  readonly name: string;
}

export interface ChooseInput {
  readonly kind: 'choose';
  /** A part of the table that stands for this choice, and can be clicked. */
  readonly shape?: Shape;
}

export interface Target {
  readonly piece: PieceId;
  readonly unavailable?: Reason | undefined;
}

export interface PickInput {
  readonly kind: 'pick';
  readonly targets: readonly Target[];
}

export interface PlaceInput {
  readonly kind: 'place';
  readonly radius: Length;
  readonly constraints: readonly Constraint[];
  readonly landmarks: readonly Landmark[];
}

export interface PathInput extends Omit<PlaceInput, 'kind'> {
  readonly kind: 'path';
  readonly from: Point;
  /** Shortest first. */
  readonly allowances: readonly [Allowance, ...Allowance[]];
}

/** Ground or a piece that ends a move once a disk lands on it. */
export interface Stop extends Reason {
  readonly shape: Shape;
  /** It takes the disk's centre to land on it. Otherwise any overlap does. */
  readonly byCentre?: true;
}

/** A disk turns over its own edge, a diameter at a time. A constraint `throughout` holds at every landing. */
export interface FlipInput extends Omit<PlaceInput, 'kind'> {
  readonly kind: 'flip';
  readonly from: Point;
  readonly limit: { readonly rule: RuleId; readonly flips: number; readonly name: string };
  readonly stops: readonly Stop[];
}

/** The constraints that a block can be held to. */
export type Bound = Inside | Clear;

/** A block is set down, facing any way. */
export interface StationInput {
  readonly kind: 'station';
  readonly footprint: Footprint;
  /** The way that it faces unless it is turned. */
  readonly facing: Angle;
  readonly constraints: readonly Bound[];
}

/** One way for a block to move: in which direction, how far, and with how many pivots. */
export interface Gait {
  readonly rule: RuleId;
  readonly name: string;
  readonly travel: 'forward' | 'back' | 'sideways' | 'none';
  readonly length: Length;
  readonly pivots: number;
  /** The most for each pivot. */
  readonly arc: Angle;
  /** It may also turn any way at all before it sets off. */
  readonly freeTurn: boolean;
  /** Besides the input's own. */
  readonly constraints: readonly Bound[];
}

/** A block moves by the first gait that its drill fits. A constraint `throughout` holds along every straight move. */
export interface ManoeuvreInput {
  readonly kind: 'manoeuvre';
  readonly footprint: Footprint;
  readonly from: Stance;
  readonly gaits: readonly Gait[];
  readonly constraints: readonly Bound[];
  /** Places worth heading for, which draw bots. */
  readonly landmarks: readonly Landmark[];
}

/** Bases no further apart than `distance` are linked, and the links must make so many groups. */
export interface Cohesion extends Reason {
  readonly distance: Length;
  readonly groups: 1 | 2;
}

/** Round bases of one size are moved or set down together. The constraints hold for each, and none may end on another. */
export interface FormationInput extends Omit<PlaceInput, 'kind'> {
  readonly kind: 'formation';
  readonly members: readonly PieceId[];
  /** Where each member stands, and how far it may go. Null if they are to be set down. */
  readonly march: { readonly from: readonly Point[]; readonly allowance: Allowance } | null;
  readonly cohesion: Cohesion;
  /** A point about which they are known to fit, for when a wish is nowhere near one. */
  readonly vacancy?: Point;
  /** The move is made against one of these. */
  readonly targets?: readonly Target[];
}

/** Each kind is named for its gesture. */
export type Input =
  | ChooseInput
  | PickInput
  | PlaceInput
  | PathInput
  | FlipInput
  | StationInput
  | ManoeuvreInput
  | FormationInput;

/** The inputs that put a base somewhere. */
export type SpatialInput = PlaceInput | PathInput | FlipInput;

/** An extra that can be switched on for an offer. */
export interface Option {
  readonly id: string;
  readonly rule: RuleId;
  readonly label: string;
  readonly detail: string;
  readonly piece?: PieceId;
  /** Why it cannot be used at all or, given a target, against that target. */
  unavailable(target?: PieceId): Reason | undefined;
}

/**
 * - `action`: belongs to its piece, and is taken by dragging that piece or clicking its target.
 * - `answer`: a plain answer to the question.
 * - `extra`: spends something, so it must be asked for by name. Extras with one label share a button.
 * - `finish`: declines, or ends what the seat is doing.
 */
type OfferRole = 'action' | 'answer' | 'extra' | 'finish';

export interface Offer {
  readonly id: string;
  readonly rule: RuleId;
  readonly role: OfferRole;
  readonly label: string;
  /** What tells it from its siblings: a weapon, a cost. */
  readonly detail?: string;
  /** What it does or how to do it, in a sentence. */
  readonly hint?: string;
  /** A question to put before something drastic. */
  readonly confirm?: string;
  /**
   * It hands the choice to the tactician: this one, or `all` for as long as the offer stands. What the rules would do
   * for it is only the fallback.
   */
  readonly delegates?: 'this' | 'all';
  /** The piece that acts, moves or is placed. */
  readonly piece?: PieceId;
  /** Another piece that can be dragged to take the offer, such as the thing to be carried. */
  readonly handle?: PieceId;
  readonly input: Input;
  readonly options?: readonly Option[];
  /** Drawn while its piece is selected. */
  marks?(): readonly Mark[];
  readonly unavailable?: Reason | undefined;
  /** Whatever its input cannot say as data. Called only on a command that the input accepts. */
  check?(command: Command): Reason | undefined;
  /** What would follow. Called only on a legal command. */
  forecast?(command: Command): Forecast;
}

export interface Decision<O extends Offer = Offer> {
  readonly seat: Seat;
  /** What is to be decided, as an instruction: "Place a Search Token". */
  readonly prompt: string;
  readonly hint?: string;
  /** The piece that the decision is about. */
  readonly focus?: PieceId;
  readonly offers: readonly O[];
  /** A command that is known to be legal. */
  readonly fallback: Command;
  /** It is no choice, only a stop between things that happen by themselves, so that people can follow them. */
  readonly pause?: true;
  /** Set on a question that keeps coming up, which a player may have answered with `fallback` unasked. */
  readonly standing?: { readonly rule: RuleId; readonly name: string };
}

export const CHOOSE: ChooseInput = { kind: 'choose' };

export function targetsOf(input: Input): readonly Target[] {
  return ('targets' in input && input.targets) || [];
}
