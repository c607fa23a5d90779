import { z } from 'zod';

const distance = z.number().min(0).max(48);

/** Every rule module that a scenario can name, with its parameters. Distances are in inches. */
export const scenarioRuleSchema = z.discriminatedUnion('rule', [
  z.strictObject({
    rule: z.literal('place-objectives'),
    count: z.int().min(1).max(12),
    fromEdges: distance,
    apart: distance,
  }),
  z.strictObject({ rule: z.literal('forced-pick-up'), fromTurn: z.int().min(1).max(20), range: distance }),
  z.strictObject({ rule: z.literal('objective-dropped') }),
  z.strictObject({ rule: z.literal('annihilation') }),
]);

export type ScenarioRule = z.output<typeof scenarioRuleSchema>;
export type ParamsOf<R extends ScenarioRule['rule']> = Extract<ScenarioRule, { rule: R }>;
