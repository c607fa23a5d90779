import { z } from 'zod';
import { pointSchema } from '../../common/read.ts';
import { CARDS } from '../cards.ts';
import { DEAREST, type Row, SPELLS, type Spell } from '../chart.ts';

const amount = z.int().min(0).max(100);
const few = z.int().min(1).max(6);
const cost = z.int().min(1).max(DEAREST);
const costs = z.tuple([cost, cost]).refine(([least, most]) => least <= most, 'the lower cost comes first');
// YAML reads a bare 10 as a number, and a K as text.
const card = z.coerce.string().pipe(z.enum(CARDS));

const rowSchema = z.discriminatedUnion('does', [
  z.strictObject({ card, does: z.enum(Object.keys(SPELLS) as Spell[]) }),
  z.strictObject({ card, does: z.literal('weak-spirits'), count: few, costs }),
  z.strictObject({ card, does: z.enum(['whirlwinds', 'prairie-ticks']), count: few }),
  z.strictObject({ card, does: z.literal('lightning'), jolt: z.int().min(1).max(10) }),
]) satisfies z.ZodType<Row>;

/** Every rule module that a scenario can name, with its parameters. Distances are in inches. */
export const scenarioRuleSchema = z.discriminatedUnion('rule', [
  z.strictObject({
    rule: z.literal('random-town'),
    buildings: z.array(pointSchema).default([]),
    terrains: z.array(pointSchema).default([]),
    byCover: z.boolean().default(false),
  }),
  z.strictObject({ rule: z.literal('joker-deploy'), points: amount }),
  z.strictObject({ rule: z.literal('defender-script') }),
  z.strictObject({ rule: z.literal('control') }),
  z.strictObject({
    rule: z.literal('boomtown'),
    points: z
      .strictObject({ home: amount, building: amount, terrain: amount })
      .refine(
        ({ home, building, terrain }) => home + building + terrain > 0,
        'something must be worth a point',
      ),
    share: z.int().min(1).max(100),
  }),
  z.strictObject({
    rule: z.literal('production'),
    home: amount,
    building: amount.default(0),
    terrain: amount.default(0),
    bonuses: z.boolean().default(false),
  }),
  z.strictObject({ rule: z.literal('defender-recruit') }),
  z.strictObject({ rule: z.literal('raven'), at: pointSchema, extraTurnAbove: amount.optional() }),
  z.strictObject({
    rule: z.literal('raven-chart'),
    range: z.number().positive().max(96),
    rows: z
      .array(rowSchema)
      .refine(
        (rows) => rows.map((row) => row.card).join() === CARDS.join(),
        'needs a row for each card, from K down to A',
      ),
  }),
  z.strictObject({ rule: z.literal('spirit-script') }),
  z.strictObject({ rule: z.literal('search-and-destroy'), most: z.int().min(1).max(20) }),
]);

export type ScenarioRule = z.output<typeof scenarioRuleSchema>;
export type ParamsOf<R extends ScenarioRule['rule']> = Extract<ScenarioRule, { rule: R }>;
