// The keys that give a unit its special rules, weapons, spells and notes. An upgrade has them too.
import type { Path, Problem } from '@sandtable/engine';
import { z } from 'zod';
import { keyOf, nameSchema, textSchema } from '../../files/fields.ts';
import { notesSchema } from '../../files/notes.ts';
import { problemIf } from '../../files/problems.ts';
import type { Amount } from '../amounts.ts';
import { type Grant, MODES, type Specials } from '../army.ts';
import { idleLimits } from '../special/limits.ts';
import type { SpecialRuleRecord } from '../special/record.ts';
import { recordOf, rulesFor } from '../special/records.ts';
import { describeAim, MOST_SPELL_DICE, SPELLS } from '../spells/records.ts';

const MOST_N = 12;

export const needSchema = z.int().min(2).max(6);

export function amountSchema(most: number, least = 1): z.ZodType<Amount> {
  const dice = z
    .string()
    .overwrite((text) => text.replaceAll(' ', '').toUpperCase())
    .regex(/^[1-4]?[dD][36](\+[1-9]\d?)?$/, 'must be a whole number, or dice such as D3 or D6+6');
  const error = `must be a whole number from ${least} to ${most}, or dice such as D3 or D6+6`;
  return z.union([z.int().min(least).max(most), dice], { error });
}

const flag = z.literal(true).transform(() => 1);

function valueSchema({ n }: SpecialRuleRecord): z.ZodType<Amount> {
  if (!n) return flag;
  if (n === 'need') return needSchema;
  return n === 'amount'
    ? z.union([flag, amountSchema(MOST_N)], {
        error: `must be a whole number from 1 to ${MOST_N}, or dice such as D3`,
      })
    : z.union([flag, z.int().min(1).max(MOST_N)], { error: `must be a whole number from 1 to ${MOST_N}` });
}

function specialSchema(holder: 'unit' | 'weapon'): z.ZodType<Specials> {
  const rules = Object.entries(rulesFor(holder)).map(
    ([rule, record]) =>
      [
        rule,
        valueSchema(record).optional().meta({ title: record.name, description: record.effect }),
      ] as const,
  );
  return z
    .strictObject(Object.fromEntries(rules))
    .default({})
    .meta({ title: 'Special rules', control: 'long' });
}

/** Keywords are compared in lower case, with hyphens between their words. */
export const keywordSchema = textSchema(40)
  .min(1)
  .overwrite((text) => text.toLowerCase().replace(/\s+/g, '-'));

const { individual: _individual, ...GRANTABLE } = rulesFor('unit');

const grantKeys = {
  rule: keyOf(GRANTABLE).meta({ title: 'Rule' }),
  n: amountSchema(MOST_N)
    .default(1)
    .meta({ title: 'Number', description: 'The rule’s number, if it has one' }),
  in: keyOf(MODES).optional().meta({ title: 'Only in' }),
  for: keywordSchema.optional().meta({
    title: 'Only for',
    description: 'The keyword or type of the friends that it helps, or self for none',
  }),
  against: keywordSchema
    .optional()
    .meta({ title: 'Only against', description: 'The keyword, type or special rule of the other unit' }),
  roll: keyOf({ hit: 'To hit', damage: 'To damage' })
    .optional()
    .meta({ title: 'Roll', description: 'The roll that Reroll One is for' }),
};

const weaponSchema = z.strictObject({
  name: nameSchema,
  range: z.int().min(1).max(72).meta({ title: 'Range' }),
  attacks: amountSchema(60).optional().meta({ title: 'Attacks', description: 'If not the unit’s' }),
  ranged: needSchema.optional().meta({ title: 'Ranged', description: 'If not the unit’s' }),
  special: specialSchema('weapon'),
});

const spellKeys = Object.entries(SPELLS).map(([id, spell]) => {
  const about = { title: spell.name, description: `${describeAim(spell)}. ${spell.effect}` };
  return [id, z.int().min(1).max(MOST_SPELL_DICE).optional().meta(about)] as const;
});

export const abilityKeys = {
  special: specialSchema('unit'),
  limited: z
    .array(
      z.strictObject({
        ...grantKeys,
        once: z
          .boolean()
          .optional()
          .meta({ title: 'For one turn', description: 'In one turn of its owner’s choice' }),
      }),
    )
    .max(12)
    .optional()
    .meta({
      title: 'Limited rules',
      description: 'Special rules that it has only sometimes',
      examples: [[{ rule: 'vicious', in: 'melee' }]],
    }),
  auras: z
    .array(z.strictObject(grantKeys))
    .max(6)
    .optional()
    .meta({
      title: 'Auras',
      description: 'Special rules that it and its friends within 6″ have',
      examples: [[{ rule: 'elite' }]],
    }),
  weapons: z
    .array(weaponSchema)
    .max(6)
    .optional()
    .meta({ title: 'Weapons', examples: [[{ name: 'Crossbows', range: 24 }]] }),
  spells: z
    .strictObject(Object.fromEntries(spellKeys))
    .optional()
    .meta({
      title: 'Spells',
      control: 'long',
      description: 'The dice that it casts each with',
      examples: [{ fireball: 6 }],
    }),
  notes: notesSchema,
};

/** Any rule can be named with any number and limits, so whether they suit it is checked afterward. */
export function grantProblems(grant: Grant, isAura: boolean, path: Path): Problem[] {
  const { rule, n } = grant;
  const record = recordOf(rule);
  const { success } = record.n ? valueSchema(record).safeParse(n) : { success: n === 1 };
  const wanted = { number: 'a whole number', amount: 'a number or dice', need: 'a roll from 2 to 6' };
  return [
    ...problemIf(
      !success,
      [...path, 'n'],
      `${record.name} takes ${record.n ? wanted[record.n] : 'no number'}`,
    ),
    ...idleLimits(grant, isAura).map(({ key, text }) => ({ path: [...path, key], text })),
  ];
}
