// The schemas of the parameters that several blocks share.

import { z } from 'zod';
import { idSchema, nameSchema, textSchema } from '../../files/fields.ts';
import {
  type Amount,
  type Entry,
  type Naming,
  type Notes,
  type Quantity,
  type Scope,
  TALLIES,
  type Tally,
  type Test,
  type WhichFighters,
  type WhichMarkers,
} from '../params.ts';
import type { Moment, Side, Terms } from '../terms.ts';
import type { Vocabulary } from './vocabulary.ts';

export type Fields<T> = { readonly [K in keyof T]-?: z.ZodType<T[K]> };

export const roundSchema = z.int().min(1).max(20);
export const rangeSchema = z.number().min(0).max(48);
const noteSchema = textSchema(400).min(1);

export const diceSchema = z
  .string()
  .toLowerCase()
  .regex(/^[1-9]?d(3|6|10)$/, 'must be a number, or dice such as d3, 2d6 or d10');

export function amountOf(least: number, most: number): z.ZodType<Amount> {
  return z.union([z.int().min(least).max(most), diceSchema], {
    error: `must be a whole number from ${least} to ${most}, or dice such as d3, 2d6 or d10`,
  });
}

export const quantitySchema: z.ZodType<Quantity> = z.union([z.int().min(0).max(20), idSchema], {
  error: 'must be a whole number from 0 to 20, or the id of a setting',
});

/** One of these, or a list of them. */
function oneOrMore<T>(item: z.ZodType<T>, error: string): z.ZodType<T[]> {
  return z.union([item, z.array(item).min(1).max(12)], { error }).transform((given) => [given].flat() as T[]);
}

export function wordsOrList<const W extends string>(...words: [W, ...W[]]): z.ZodType<W[]> {
  return oneOrMore(z.enum(words), `must be one of these, or a list of them: ${words.join(', ')}`);
}

export function sideOf({ sides }: Terms): z.ZodType<Side> {
  return z.enum(sides);
}

export function measureField({ measures }: Terms): z.ZodType<string> {
  return z.enum(Object.keys(measures));
}

/** A parameter that only some systems have. In the others it is an unknown key. */
export function onlyWhere<S extends z.ZodRawShape>(isSo: unknown, fields: S): S {
  return isSo ? fields : ({} as S);
}

/** A set of keys that are all optional, such as a system's effects. */
export function anyOfKeys<A>(
  schemas: readonly (readonly [key: string, schema: z.ZodType])[],
): z.ZodType<Record<string, A>> {
  return z.strictObject(
    Object.fromEntries(schemas.map(([key, schema]) => [key, schema.optional()])),
  ) as z.ZodType<Record<string, A>>;
}

export const noteFields: Fields<Notes> = {
  origin: z
    .enum(['ruling', 'house'])
    .optional()
    .describe('Marks it on the rules page as a ruling or a house rule'),
  ruling: noteSchema.optional().describe('A ruling to add to its text on the rules page'),
  house: noteSchema.optional().describe('A house rule to add to that text'),
};

export const namingFields: Fields<Naming> = {
  id: idSchema
    .optional()
    .describe('Its id in the log and the rules page. Rules with one id share an entry there'),
  name: nameSchema.optional().describe('What players know it as'),
  tip: textSchema(130)
    .optional()
    .describe('The rule in short, for a newcomer. Without it, its first sentence is used'),
  ...noteFields,
};

export const markerFields: Fields<WhichMarkers> = {
  markers: oneOrMore(idSchema, 'must be the id of a set of markers, or a list of ids')
    .optional()
    .describe('The id of a set of markers, or several. Without it, all are meant'),
  which: wordsOrList('own', 'enemy', 'face-down', 'face-up', 'blank', 'valued')
    .optional()
    .describe('Only those that are all of this. A marker is the own of the side that placed it'),
};

export function fighterFields({ kinds, fighter }: Terms): Fields<WhichFighters> {
  const kind = z.enum(Object.keys(kinds));
  return onlyWhere(Object.keys(kinds).length > 0, {
    kind: kind.optional().describe(`Only a ${fighter} of this kind`),
    except: z
      .union([kind, z.array(kind).min(1).max(4)], {
        error: `must be one of these, or a list of them: ${Object.keys(kinds).join(', ')}`,
      })
      .optional()
      .describe(`No ${fighter} of this kind, or of these kinds`),
  });
}

export function tallyFields(terms: Terms): Fields<Tally> {
  return {
    for: z
      .enum(TALLIES)
      .describe(
        'What is counted: markers or regions that the side has held, markers that it has carried or taken, ' +
          'markers that are left, its strength on the table, casualties, those that have exited, or a retreat',
      ),
    of: z
      .enum(['own', 'enemy'])
      .optional()
      .describe('Whose. It is the enemy’s casualties and retreat, and otherwise its own'),
    ...markerFields,
    region: idSchema.optional().describe('Only what is in this region'),
    within: rangeSchema
      .optional()
      .describe(`Only a ${terms.fighter} this near to the markers, or the range of near`),
    near: z.enum(['own', 'enemy', 'nobody']).optional().describe('Only markers with that side within range'),
    ...fighterFields(terms),
    by: measureField(terms).optional().describe(`What each ${terms.fighter} counts for, if not 1`),
    fate: z
      .enum(Object.keys(terms.fates))
      .optional()
      .describe(`Which casualties, if not the ${Object.keys(terms.fates)[0]}`),
    if: z
      .enum(['each', 'any', 'all', 'none', 'more'])
      .optional()
      .describe('Count each one, or count once: if there is any, all or none, or more than the enemy has'),
    atLeast: z.int().min(1).max(10_000).optional().describe('Count once, if there are this many'),
  };
}

export function scopeFields(terms: Terms): Fields<Scope> {
  const condition = z.strictObject(tallyFields(terms));
  return {
    side: sideOf(terms).optional().describe('Whose rule it is. Without it, it is each side’s'),
    round: roundSchema.optional().describe(`It applies only in this ${terms.round}`),
    fromRound: roundSchema.optional().describe(`It applies from this ${terms.round} on`),
    toRound: roundSchema.optional().describe(`It applies no later than this ${terms.round}`),
    setting: idSchema.optional().describe('It applies only if the host has this setting on'),
    onlyIf: condition
      .optional()
      .describe('It applies only while this count is not nothing. It has the keys of a score’s count'),
    unless: condition.optional().describe('It applies only while this count is nothing'),
  };
}

/** The moments of play that a system has, after any others. */
export function momentsOf<const M extends string = never>(
  { turns }: Terms,
  ...others: M[]
): z.ZodType<M | Moment> {
  const inTurns = { phases: ['turn-start', 'turn-end'], ploys: ['turn-start'], none: [] }[turns];
  return z.enum([...others, 'round-start', ...inTurns, 'round-end']) as z.ZodType<M | Moment>;
}

export const ployField = z.boolean().optional().describe('Its side chooses whether to use it, once a game');

export function testField({ stats, die }: Vocabulary): z.ZodType<Test> {
  return z.strictObject({
    dice: z.int().min(1).max(10).describe('How many dice'),
    ...onlyWhere(stats, { stat: z.enum(stats ?? ['']).describe('The stat that they are rolled against') }),
    ...onlyWhere(!stats, { need: z.int().min(1).max(die).describe('What each die needs') }),
    bonusDice: quantitySchema.optional().describe('More dice, or the setting that gives them'),
  });
}

export function entryFields({ fighter, zone, atEdge }: Vocabulary): Fields<Entry> {
  return {
    in: idSchema
      .optional()
      .describe(`The region that a ${fighter} comes on wholly within, if not its ${zone}`),
    ...onlyWhere(atEdge, {
      atEdge: z.boolean().optional().describe('It comes on anywhere along its own edge, as in overflow'),
    }),
    fromEnemies: rangeSchema.default(1).describe('It must be more than this from every enemy'),
  };
}
