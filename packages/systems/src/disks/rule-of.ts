import type { ParamsOf, ScenarioRule } from './files/scenario-rules.ts';

/** A rule's parameters, if this game or scenario has that rule. */
export function ruleOf<R extends ScenarioRule['rule']>(
  { rules }: { readonly rules: readonly ScenarioRule[] },
  name: R,
): ParamsOf<R> | undefined {
  return rules.find((params): params is ParamsOf<R> => params.rule === name);
}
