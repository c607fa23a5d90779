import type { Angle, Footprint, Length, Stance } from '@sandtable/geometry';
import type { BlockConstraint } from '../../core/constraint.ts';
import type { RuleId } from '../../core/state.ts';
import type { Landmark } from '../place/input.ts';

/** A block is set down, facing any way. */
export interface StationInput {
  readonly kind: 'station';
  readonly footprint: Footprint;
  /** The way that it faces unless it is turned. */
  readonly facing: Angle;
  readonly constraints: readonly BlockConstraint[];
}

/** One way for a block to move: in which direction, how far, and with how many pivots. */
export interface MoveMode {
  readonly rule: RuleId;
  readonly name: string;
  readonly travel: 'forward' | 'back' | 'sideways' | 'none';
  readonly length: Length;
  readonly pivots: number;
  /** The widest angle of each pivot. */
  readonly arc: Angle;
  /** It may also turn any way at all before it sets off. */
  readonly freeTurn: boolean;
  /** These apply as well as the input's own. */
  readonly constraints: readonly BlockConstraint[];
}

/** A block moves in the first mode that its steps fit. A constraint `throughout` holds along every straight move. */
export interface ManoeuvreInput {
  readonly kind: 'manoeuvre';
  readonly footprint: Footprint;
  readonly from: Stance;
  readonly moveModes: readonly MoveMode[];
  readonly constraints: readonly BlockConstraint[];
  /** Places worth heading for, which draw bots. */
  readonly landmarks: readonly Landmark[];
  /** It runs on until it touches a landmark, so it is steered pivot by pivot instead of being dragged to a place. */
  readonly endsInContact?: true;
}
