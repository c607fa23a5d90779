import { z } from 'zod';
import { pointSchema } from '../../files/fields.ts';

const points = z.int().min(0).max(100);
const worth = z.strictObject({
  across: points.describe('If its carrier is across the line'),
  short: points.describe('If it is not'),
});

/** Every rule module that a scenario can name, with its parameters. Distances are in inches. */
export const scenarioRuleSchema = z.discriminatedUnion('rule', [
  z
    .strictObject({
      rule: z.literal('token-drop'),
      count: z.int().min(0).max(10).describe('How many Push tokens each side has'),
      golden: pointSchema.describe('Where the Golden Token is put'),
    })
    .describe(
      'Each side’s Push tokens are drops, like its units. A scenario needs this rule and all the others',
    ),
  z
    .strictObject({
      rule: z.literal('pick-up'),
      carryingSpeed: z.int().min(1).max(20).optional().describe('The most Speed that a carrier has'),
    })
    .describe('After any phase, a unit may take a token that it covers'),
  z
    .strictObject({ rule: z.literal('token-dropped') })
    .describe('A unit that is routed by shooting leaves its tokens where it stood'),
  z
    .strictObject({ rule: z.literal('token-captured') })
    .describe('The units that rout a carrier in melee take its tokens'),
  z
    .strictObject({
      rule: z.literal('battle-points'),
      within: z
        .number()
        .positive()
        .max(96)
        .describe('A carrier wholly within this of the enemy’s long edge is across the line'),
      push: worth.describe('What a Push token scores'),
      golden: worth.describe('What the Golden Token scores'),
      bonus: points.describe('What the winner adds'),
      attrition: z.int().min(1).max(10_000).describe('Each side then adds 1 for routing this many points'),
    })
    .describe('Scores the game'),
]);

export type ScenarioRule = z.output<typeof scenarioRuleSchema>;
export type ParamsOf<R extends ScenarioRule['rule']> = Extract<ScenarioRule, { rule: R }>;
