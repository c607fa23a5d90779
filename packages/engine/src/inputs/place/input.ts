import type { Length, Shape } from '@sandtable/geometry';
import type { Constraint } from '../../core/constraint.ts';
import type { RuleId } from '../../core/state.ts';

/** A distance from a shape that matters. Drags snap to it, and bots head for it. At 0 it is contact, and below 0 an overlap. */
export interface Landmark {
  readonly rule: RuleId;
  readonly shape: Shape;
  readonly distance: Length;
}

export interface PlaceInput {
  readonly kind: 'place';
  readonly radius: Length;
  readonly constraints: readonly Constraint[];
  readonly landmarks: readonly Landmark[];
}
