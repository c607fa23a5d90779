// The half of a scenario rule that plays. Its schema and its text are in the other half: files/rule-definition.ts.
import type { GameState, Step } from '@sandtable/engine';

/** An item of a scenario's `rules`: a rule's name, beside its parameters. */
export interface NamedRule {
  readonly rule: string;
}

/** A scenario, or the state of a game. */
export interface WithRules<P extends NamedRule = NamedRule> {
  readonly rules: readonly P[];
}

export interface RuleImplementation<S extends GameState, M, P> {
  /** The hooks by which the core rules call it. */
  module(params: P): M;
  /** Every step that it schedules. */
  readonly steps?: readonly Step<S, M, unknown>[];
}

interface Registry<S extends GameState, M, P extends NamedRule> {
  modulesOf(game: WithRules<P>): M[];
  readonly moduleSteps: readonly Step<S, M, unknown>[];
}

/** Takes an implementation of every rule in `P`, by name. */
export function implementRules<S extends GameState, M, P extends NamedRule>(
  byName: { readonly [R in P['rule']]: RuleImplementation<S, M, Extract<P, { rule: R }>> },
): Registry<S, M, P> {
  const all = byName as Record<P['rule'], RuleImplementation<S, M, P>>;
  return {
    modulesOf: ({ rules }) => rules.map((params) => all[params.rule as P['rule']].module(params)),
    moduleSteps: Object.values<RuleImplementation<S, M, P>>(all).flatMap(({ steps = [] }) => steps),
  };
}

/** A rule's parameters, if this game or scenario has that rule. */
export function ruleOf<P extends NamedRule, R extends P['rule']>(
  { rules }: WithRules<P>,
  name: R,
): Extract<P, { rule: R }> | undefined {
  return rules.find((params): params is Extract<P, { rule: R }> => params.rule === name);
}

export function hasRule<P extends NamedRule>({ rules }: WithRules<P>, name: P['rule']): boolean {
  return rules.some(({ rule }) => rule === name);
}
