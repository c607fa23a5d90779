import type { Point, Shape } from '@sandtable/geometry';
import type { Reason } from '../../core/constraint.ts';
import type { RuleId } from '../../core/state.ts';
import type { PlaceInput } from '../place/input.ts';

/** Ground or a piece that ends a move once a disk lands on it. */
export interface Stop extends Reason {
  readonly shape: Shape;
  /** The move ends only if the disk's centre lands on the shape. Without this, any overlap ends it. */
  readonly byCentre?: true;
}

/** A disk turns over its own edge, a diameter at a time. A constraint `throughout` holds at every landing. */
export interface FlipInput extends Omit<PlaceInput, 'kind'> {
  readonly kind: 'flip';
  readonly from: Point;
  readonly limit: { readonly rule: RuleId; readonly flips: number; readonly name: string };
  readonly stops: readonly Stop[];
}
