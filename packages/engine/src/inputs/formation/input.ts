import type { Length, Point } from '@sandtable/geometry';
import type { Reason } from '../../core/constraint.ts';
import type { PieceId } from '../../core/state.ts';
import type { Target } from '../choice/input.ts';
import type { Allowance } from '../path/input.ts';
import type { PlaceInput } from '../place/input.ts';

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
  /** A point round which the members are known to fit. It is tried when no room is found near the goal. */
  readonly vacancy?: Point;
  /** The move is made against one of these. */
  readonly targets?: readonly Target[];
}
