import type { ParamsOf, ScenarioRule } from '../files/scenario-rules.ts';
import type { DisksState } from '../state.ts';

/** A scenario rule's parameters, if this game has that rule. */
export function ruleOf<R extends ScenarioRule['rule']>(state: DisksState, name: R): ParamsOf<R> | undefined {
  return state.rules.find((params): params is ParamsOf<R> => params.rule === name);
}

/** 1 at first, and ever more as the turns run out, since a stand-off is the defence's win. */
export function urgency({ turn, turns }: DisksState): number {
  return 1 + (2 * turn) / (turns - turn + 2);
}
