import type { Problem } from '@sandtable/engine';
import { z } from 'zod';
import { keyOf, nameSchema } from '../../files/fields.ts';
import { notesSchema } from '../../files/notes.ts';
import { problemIf, repeatedNames, repeats } from '../../files/problems.ts';
import {
  CRITICALS,
  type CriticalEffect,
  type CriticalEffects,
  FISTS,
  PERK_IDS,
  PERKS,
  type Profile,
  STAT_NAMES,
  type Stat,
  TRAITS,
  type Trait,
  type Traits,
  WEAPON_TYPES,
  type Weapon,
  type WeaponRule,
} from '../crew.ts';
import { describeKeyword } from '../keywords.ts';

export const MAX_RATING = 250;
export const MOST_MODELS = 24;
export const MOST_STAT = 9;
export const MOST_HEALTH = 6;
export const LONGEST_RANGE = 48;
export const MODIFICATION_IDS = ['range', 'maim', 'pierce', 'die'] as const;

export const modelIdSchema = z.int().min(1).max(1_000_000);

/** A key for each rule: its X if it takes one, or else `true`. */
function keywordsSchema<Carried extends Traits | CriticalEffects>(
  rules: Readonly<Record<keyof Carried, WeaponRule>>,
): z.ZodType<Carried> {
  const keys = Object.entries<WeaponRule>(rules).map(([id, { takes }]) => {
    const value = takes
      ? z
          .int()
          .min(1)
          .max(takes === 'X″' ? 12 : 9)
      : z.literal(true);
    return [id, value.optional().meta(describeKeyword(id as Trait | CriticalEffect))];
  });
  return z.strictObject(Object.fromEntries(keys)) as unknown as z.ZodType<Carried>;
}

const weaponFields = z.strictObject({
  name: nameSchema.refine((name) => name !== FISTS.name, `${FISTS.name} is the name for having no weapon`),
  type: z.enum(WEAPON_TYPES).meta({ title: 'Type' }),
  range: z
    .number()
    .positive()
    .max(LONGEST_RANGE)
    .optional()
    .meta({ title: 'Range', description: 'In inches. A melee weapon has none' }),
  test: z
    .string()
    .regex(/^([1-9]|1[0-2])[SPECIALspecial]$/, 'must be a number of dice and a stat, such as 4P')
    .meta({ title: 'Test', description: 'A number of dice and a stat, such as 4P' }),
  traits: keywordsSchema<Traits>(TRAITS).default({}).meta({ title: 'Traits' }),
  criticals: keywordsSchema<CriticalEffects>(CRITICALS).default({}).meta({ title: 'Critical Effects' }),
  modifications: z
    .array(z.enum(MODIFICATION_IDS))
    .max(MODIFICATION_IDS.length)
    .optional()
    .describe('Those made in Story Phases. The other keys already include them'),
});

function stat(letter: Stat): z.ZodInt {
  return z.int().min(1).max(MOST_STAT).meta({ title: STAT_NAMES[letter] });
}

/** A model as its file has it. */
export const modelSchema = z.strictObject({
  id: modelIdSchema.optional().describe('Its number in its crew’s story'),
  name: nameSchema,
  rank: z.enum(['leader', 'champion', 'grunt']).meta({ title: 'Rank' }),
  rating: z
    .int()
    .min(1)
    .max(MAX_RATING)
    .meta({ title: 'Rating', description: 'About 45 for a Leader, 30 for a Champion and 20 for a Grunt' }),
  health: z.int().min(1).max(MOST_HEALTH).meta({ title: 'Health' }),
  stats: z
    .strictObject({
      S: stat('S'),
      P: stat('P'),
      E: stat('E'),
      C: stat('C'),
      I: stat('I'),
      A: stat('A'),
      L: stat('L'),
    })
    .meta({ title: 'Stats' }),
  perks: z
    .array(keyOf(PERKS))
    .max(PERK_IDS.length)
    .optional()
    .meta({ title: 'Perks', description: 'The rules page says what each does' }),
  weapons: z
    .array(weaponFields)
    .max(6)
    .meta({ title: 'Weapons', examples: [[{ name: 'Pipe pistol', type: 'pistol', range: 10, test: '2A' }]] }),
  notes: notesSchema,
  absent: z.boolean().optional().meta({ title: 'Absent', description: 'It misses the next game' }),
});

export type ModelFile = z.output<typeof modelSchema>;
export type WeaponFile = ModelFile['weapons'][number];

export function diceOf({ test }: Pick<WeaponFile, 'test'>): Pick<Weapon, 'dice' | 'stat'> {
  return { dice: Number(test.slice(0, -1)), stat: test.slice(-1).toUpperCase() as Stat };
}

function weaponOf({ test, range = 0, modifications: _modifications, ...rest }: WeaponFile): Weapon {
  return { ...rest, range, ...diceOf({ test }) };
}

export function profileOf({ absent: _absent, ...model }: ModelFile): Profile {
  return { ...model, weapons: model.weapons.map(weaponOf) };
}

export function modelProblems({ perks = [], weapons }: Profile, index: number): Problem[] {
  const path = ['models', index, 'weapons'];
  return [
    ...repeats(perks, (each) => ['models', index, 'perks', each], 'a model has each perk once'),
    ...repeatedNames(weapons, path),
    ...weapons.flatMap(({ type, range, traits }, each) => [
      ...problemIf(type === 'melee' && range > 0, [...path, each, 'range'], 'a melee weapon has no range'),
      ...problemIf(
        type !== 'melee' && range === 0,
        [...path, each, 'range'],
        'only a melee weapon has no range',
      ),
      ...problemIf(
        type === 'melee' && !!traits.area,
        [...path, each, 'traits'],
        'a melee weapon cannot attack an Area',
      ),
      ...problemIf(
        type === 'melee' && !!traits['big-swing'],
        [...path, each, 'traits'],
        'a melee weapon has no Range for Big Swing to add to',
      ),
    ]),
  ];
}
