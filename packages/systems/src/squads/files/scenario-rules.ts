import { z } from 'zod';

const distance = z.number().min(0).max(48);

/** Every rule module that a scenario can name, with its parameters. Distances are in inches. */
export const scenarioRuleSchema = z.discriminatedUnion('rule', [
  z
    .strictObject({
      rule: z.literal('place-objectives'),
      count: z.int().min(1).max(12).describe('How many there are'),
      fromEdges: distance.describe('Each keeps at least this far from every edge'),
      apart: distance.describe('And this far from the others'),
    })
    .describe('The players take turns to place the objectives, before they deploy'),
  z
    .strictObject({
      rule: z.literal('forced-pick-up'),
      fromTurn: z.int().min(1).max(20).describe('The first turn on which it applies'),
      range: distance.describe('How near one of its models must be'),
    })
    .describe(
      'A unit must take an objective that is in range as its activation starts or ends. It needs place-objectives and objective-dropped',
    ),
  z
    .strictObject({ rule: z.literal('objective-dropped') })
    .describe('A destroyed unit leaves its objectives where its last model stood'),
  z.strictObject({ rule: z.literal('annihilation') }).describe('A side with no model in play loses at once'),
]);

export type ScenarioRule = z.output<typeof scenarioRuleSchema>;
export type ParamsOf<R extends ScenarioRule['rule']> = Extract<ScenarioRule, { rule: R }>;
