import type { Command } from '@sandtable/engine';
import { once } from '../../common/once.ts';
import { type Board, type PlacedModel, withFatigue, withModel } from './board.ts';
import { expectedLead } from './expected-lead.ts';

/** An Action that does some good. One that does none is never planned, however idle the model. */
export interface ActionPlan {
  readonly command: Command;
  /** The points gained, less the best other use of the Fatigue. It can be negative. */
  readonly gain: number;
}

/** How a model's crew would stand if it spent 0, 1 or 2 Fatigue on nothing. */
export const idleValues = once((board: Board) =>
  once((model: PlacedModel) => {
    const known: number[] = [];
    return (fatigue: number): number => {
      known[fatigue] ??= expectedLead(withModel(board, withFatigue(model, fatigue)), model.seat);
      return known[fatigue];
    };
  }),
);

/** What a model gives up by taking its first or its second Fatigue from now. */
export function fatigueCost(board: Board, model: PlacedModel, nth = 1): number {
  const idle = idleValues(board)(model);
  return idle(nth - 1) - idle(nth);
}

export function bestGain(plans: readonly ActionPlan[]): number {
  return Math.max(0, ...plans.map(({ gain }) => gain));
}
