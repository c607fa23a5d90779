import { z } from 'zod';
import { pointSchema } from '../../files/fields.ts';
import { CARDS, type Card } from '../cards.ts';
import { DEAREST, type Row, SPELLS, type Spell } from '../chart.ts';
import { DEED_CARDS } from '../deeds.ts';

const amount = z.int().min(0).max(100);
const few = z.int().min(1).max(6).describe('How many weak-spirits, whirlwinds or prairie-ticks');
const cost = z.int().min(1).max(DEAREST);
const costs = z
  .tuple([cost, cost])
  .refine(([least, most]) => least <= most, 'the lower cost comes first')
  .describe('The least and the most that a weak spirit’s unit may cost');
const plots = z.array(pointSchema).max(DEED_CARDS.length).default([]);
// YAML reads a bare 10 as a number, and a K as text.
const card = z
  .literal([...CARDS, 10, 9, 8, 7, 6, 5, 4, 3, 2])
  .transform((face) => String(face) as Card)
  .describe('The card that Raven is dealt');

const rowSchema = z.discriminatedUnion('does', [
  z.strictObject({ card, does: z.enum(Object.keys(SPELLS) as Spell[]).describe('What he does on it') }),
  z.strictObject({ card, does: z.literal('weak-spirits'), count: few, costs }),
  z.strictObject({ card, does: z.enum(['whirlwinds', 'prairie-ticks']), count: few }),
  z.strictObject({
    card,
    does: z.literal('lightning'),
    jolt: z.int().min(1).max(10).describe('The lightning’s Jolt'),
  }),
]) satisfies z.ZodType<Row>;

/** Every rule module that a scenario can name, with its parameters. Distances are in inches. */
export const scenarioRuleSchema = z.discriminatedUnion('rule', [
  z
    .strictObject({
      rule: z.literal('random-town'),
      buildings: plots.describe('The centre of each Building'),
      terrains: plots.describe('The centre of each Terrain'),
      byCover: z
        .boolean()
        .default(false)
        .describe('Whether the Terrains are laid from the least cover to the most'),
    })
    .describe('A Deed is drawn by lot for each plot'),
  z
    .strictObject({
      rule: z.literal('joker-deploy'),
      points: amount.describe('What the garrison costs, or as near below that as its gang can make'),
    })
    .describe(
      'A garrison starts in the two Buildings nearest the attacker’s Home. It needs random-town and defender-script',
    ),
  z
    .strictObject({ rule: z.literal('defender-script') })
    .describe('The defenders follow the town’s six-line script'),
  z
    .strictObject({ rule: z.literal('control') })
    .describe('Deeds pass to the side with more Influence in them. It needs random-town'),
  z
    .strictObject({
      rule: z.literal('boomtown'),
      points: z
        .strictObject({
          home: amount.describe('For a Home'),
          building: amount.describe('For a Building'),
          terrain: amount.describe('For a Terrain'),
        })
        .refine(
          ({ home, building, terrain }) => home + building + terrain > 0,
          'something must be worth a point',
        )
        .describe('The Victory Points of each kind of Deed'),
      share: z.int().min(1).max(100).describe('The percentage of them that wins'),
    })
    .describe('The attacker wins by controlling enough of the town. It needs control'),
  z
    .strictObject({
      rule: z.literal('production'),
      home: amount.describe('From a side’s own Home'),
      building: amount.default(0).describe('From each Building that the attacker controls'),
      terrain: amount.default(0).describe('From each Terrain that the attacker controls'),
      bonuses: z.boolean().default(false).describe('Whether units in play add their own'),
    })
    .describe('What each side has to recruit with, each turn'),
  z
    .strictObject({ rule: z.literal('defender-recruit') })
    .describe(
      'The defence buys its dearest units, and jokers place them. It needs production and defender-script',
    ),
  z
    .strictObject({
      rule: z.literal('raven'),
      at: pointSchema.describe('Where he stands'),
      extraTurnAbove: amount.optional().describe('Above this strength, there is one more turn than `turns`'),
      jokerDamage: z
        .int()
        .min(1)
        .max(9)
        .optional()
        .describe('The damage of each dead joker that he or his spirits throw, if not 1'),
    })
    .describe('The attacker wins by destroying Raven. It needs raven-chart after it'),
  z
    .strictObject({
      rule: z.literal('raven-chart'),
      range: z.number().positive().max(96).describe('How far his spells reach. Lightning has no limit'),
      spellJolt: z
        .int()
        .min(1)
        .max(10)
        .optional()
        .describe('The Jolt that comes with a spell on an attacker, if any does'),
      rows: z
        .array(rowSchema)
        .refine(
          (rows) => rows.map((row) => row.card).join() === CARDS.join(),
          'needs a row for each card, from K down to A',
        )
        .describe('One for each card, from K down to A'),
    })
    .describe('What Raven does on each card. It needs raven and spirit-script'),
  z
    .strictObject({ rule: z.literal('spirit-script') })
    .describe('Spirits hunt the closest attacker that is not pinned'),
  z
    .strictObject({
      rule: z.literal('search-and-destroy'),
      most: z.int().min(1).max(20).describe('The most markers on one Deed'),
    })
    .describe('Attackers in Deeds place markers, which hurt Raven every turn. It needs raven'),
]);

export type ScenarioRule = z.output<typeof scenarioRuleSchema>;
export type ParamsOf<R extends ScenarioRule['rule']> = Extract<ScenarioRule, { rule: R }>;
