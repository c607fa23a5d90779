import { inPlay } from '../../common/pieces.ts';
import type { ParamsOf } from '../files/scenario-rules.ts';
import type { Module } from '../flow.ts';

export function lastOut({ side }: ParamsOf<'last-out'>): Module {
  return {
    suddenEnd: (state) =>
      inPlay(state, side).length === 0 ? `No ${state.sides[side].role} is left on the table.` : undefined,
  };
}
