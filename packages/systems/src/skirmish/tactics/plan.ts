import type { Command } from '@sandtable/engine';
import { once } from '../../common/once.ts';
import { type Board, type Figure, tired, withModel } from './board.ts';
import { standing } from './standing.ts';

/** An Action that does some good. One that does none is never planned, however idle the model. */
export interface Tactic {
  readonly command: Command;
  /** In points, less whatever else its Fatigue might have done. So it can be below 0. */
  readonly gain: number;
}

/** How a model's crew would stand if it spent 0, 1 or 2 Fatigue on nothing. */
export const idling = once((board: Board) =>
  once((model: Figure) => {
    const known: number[] = [];
    return (fatigue: number): number => {
      known[fatigue] ??= standing(withModel(board, tired(model, fatigue)), model.seat);
      return known[fatigue];
    };
  }),
);

/** What a model gives up by taking its first or its second Fatigue from now. */
export function fatigueCost(board: Board, model: Figure, nth = 1): number {
  const idle = idling(board)(model);
  return idle(nth - 1) - idle(nth);
}

export function bestGain(plans: readonly Tactic[]): number {
  return Math.max(0, ...plans.map(({ gain }) => gain));
}
