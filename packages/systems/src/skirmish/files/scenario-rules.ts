import { z } from 'zod';
import { sideSchema as side } from '../../files/fields.ts';

const inches = z.number().positive().max(48);
const spacing = z.number().min(0).max(48).default(0);
const points = z.int().min(1).max(100);
const amount = z.int().min(0).max(20).default(0);

/** Every rule module that a scenario can name, with its parameters. Distances are in inches. */
export const scenarioRuleSchema = z.discriminatedUnion('rule', [
  z
    .strictObject({ rule: z.literal('roll-off') })
    .describe('The winner of a Roll Off says which of two Setup Areas is the Attacker’s. It must come first'),
  z
    .strictObject({
      rule: z.literal('search-tokens'),
      count: z.int().min(1).max(20).describe('How many there are'),
      first: side.describe('Who places the first'),
      apart: spacing.describe('None may be within this of another'),
      fromSetupAreas: spacing.describe('Or within this of a Setup Area'),
      fromObjectives: spacing.describe('Or within this of an objective'),
    })
    .describe('The players take turns to place Search Tokens, which models can Rummage'),
  z
    .strictObject({ rule: z.literal('deploy'), side: side.describe('Who deploys') })
    .describe('One side deploys. Name it once for each, in the order that they do'),
  z
    .strictObject({ rule: z.literal('champion-first'), side: side.describe('Who is held to it') })
    .describe('Each of a side’s Setup Areas takes a Champion before any other model'),
  z
    .strictObject({
      rule: z.literal('cheese-it'),
      side: side.describe('Who may use it'),
      distance: inches.describe('How far each model may move'),
    })
    .describe('A Ploy to shift models within their Setup Area. It comes after that side’s deploy'),
  z
    .strictObject({
      rule: z.literal('spook'),
      range: inches.describe('Models within this of the herd hold it'),
      distance: inches.describe('How far it runs'),
    })
    .describe('Open Fire or Rummage drives the nearest herd the enemy’s way, unless you hold it'),
  z
    .strictObject({ rule: z.literal('lasso'), distance: inches.describe('How far the herd may go') })
    .describe('A Ploy that moves a herd toward a Setup Area'),
  z
    .strictObject({
      rule: z.literal('herd-score'),
      range: inches.describe('Models within this of the herd count'),
      points: points.describe('What each herd is worth'),
    })
    .describe('Each Round, the side with more Health near a herd scores it'),
  z
    .strictObject({
      rule: z.literal('carry'),
      reach: inches.describe('How near to them it must start'),
      slows: z.number().min(0).max(7).describe('How much less it moves'),
    })
    .describe('A model may take supplies with it as it moves'),
  z
    .strictObject({
      rule: z.literal('get-out'),
      side: side.describe('Who may leave'),
      points: points.describe('For each supplies token that is taken out'),
      needsSupplies: z.boolean().default(true).describe('Whether a model must have one to leave'),
    })
    .describe('A side’s models may leave by a short edge, and score the supplies that they take'),
  z
    .strictObject({ rule: z.literal('bounty'), side: side.describe('Who scores') })
    .describe('A side scores the Health of each enemy that is Incapacitated'),
  z
    .strictObject({
      rule: z.literal('retreat'),
      sides: z.array(side).min(1).max(2).describe('Who may'),
      forfeit: z.boolean().default(false).describe('Whether it loses the game'),
    })
    .describe('A side may Retreat, which ends the game after that Round'),
  z
    .strictObject({ rule: z.literal('last-out'), side: side.describe('Whose models') })
    .describe('The game ends when a side has nobody on the table'),
  z
    .strictObject({
      rule: z.literal('story-outcome'),
      capsDice: amount.describe('How many dice are rolled for Caps'),
      control: amount.describe('Control in the game’s Location'),
      experience: amount.describe('Experience Points'),
      storyActions: amount.describe('Extra Story Actions'),
    })
    .describe('What the winner adds to their crew’s story'),
]);

export type ScenarioRule = z.output<typeof scenarioRuleSchema>;
export type ParamsOf<R extends ScenarioRule['rule']> = Extract<ScenarioRule, { rule: R }>;
