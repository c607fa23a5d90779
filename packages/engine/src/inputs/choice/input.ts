import type { Shape } from '@sandtable/geometry';
import type { Reason } from '../../core/constraint.ts';
import type { PieceId } from '../../core/state.ts';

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

export const CHOOSE: ChooseInput = { kind: 'choose' };
