import type { Angle, Footprint, Length, Point, Shape, Stance } from '@sandtable/geometry';
import type { Clear, Constraint, Inside, Reason } from './constraint.ts';
import type { PieceId, RuleId } from './state.ts';

/** One movement of a block: so far ahead (or back), so far to its right (or left), or a pivot clockwise about its centre. */
export interface MoveStep {
  readonly kind: 'ahead' | 'right' | 'pivot';
  readonly by: number;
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
export interface MoveMode {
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
  readonly moveModes: readonly MoveMode[];
  readonly constraints: readonly Bound[];
  /** Places worth heading for, which draw bots. */
  readonly landmarks: readonly Landmark[];
  /** It runs on until it touches a landmark, so it is steered pivot by pivot instead of being dragged to a place. */
  readonly endsInContact?: true;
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

export const CHOOSE: ChooseInput = { kind: 'choose' };

export function targetsOf(input: Input): readonly Target[] {
  return ('targets' in input && input.targets) || [];
}
