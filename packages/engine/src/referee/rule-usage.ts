import type { Reason } from '../core/constraint.ts';
import type { Report } from '../core/event.ts';
import type { RuleId } from '../core/state.ts';
import { targetsOf } from '../inputs/registry.ts';
import type { Decision, Offer } from './decision.ts';

/** The rules that changed the game in these events, once for each time. */
export function rulesApplied(events: readonly Report[]): RuleId[] {
  return events.flatMap((event) => [event.rule, ...(event.also ?? [])]);
}

function limitsOn({ input, options = [], unavailable }: Offer): readonly (Reason | undefined)[] {
  const targets = targetsOf(input);
  return [
    unavailable,
    ...targets.map((target) => target.unavailable),
    ...options.map((option) => option.unavailable()),
    ...('constraints' in input ? input.constraints : []),
  ];
}

/** The rules that narrow a decision. For a prohibition, that is taking effect. */
export function rulesNarrowing(decision: Decision): RuleId[] {
  const rules = new Set<RuleId>();
  for (const offer of decision.offers) for (const limit of limitsOn(offer)) if (limit) rules.add(limit.rule);
  return [...rules];
}
