import { z } from 'zod';
import { forceFrontMatter, nameSchema, namesDiffer, read, sideSchema } from '../../common/read.ts';
import { DEAREST } from '../chart.ts';
import { ABILITIES, type Ability, GUN_KINDS, type Outfit } from '../outfit.ts';

const stat = z.int().min(0).max(9);

const shootinSchema = z
  .strictObject({
    gun: z.enum(GUN_KINDS),
    brass: stat,
    silver: stat.default(0),
    range: z.number().positive().max(48),
  })
  .refine(({ brass, silver }) => brass + silver > 0, 'a gun needs a bullet');

const profileSchema = z.strictObject({
  name: nameSchema,
  cost: z.int().min(1).max(DEAREST),
  large: z.boolean().default(false),
  initiative: stat,
  pace: stat.min(1),
  shootin: shootinSchema.nullable().default(null),
  brawlin: stat,
  vitality: stat.min(1),
  influence: stat,
  production: stat.default(0),
  ability: z
    .enum(Object.keys(ABILITIES) as Ability[])
    .nullable()
    .default(null),
});

const outfitSchema = z
  .strictObject({
    ...forceFrontMatter,
    side: sideSchema,
    units: z.array(profileSchema).min(1).max(20),
    reserves: z.array(profileSchema).max(20).default([]),
  })
  .refine(({ units, reserves }) => namesDiffer([...units, ...reserves]), 'each unit needs a name of its own')
  .transform(({ side, ...rest }): Outfit => ({ ...rest, seat: side }));

export function readOutfit(data: unknown): Outfit {
  return read(outfitSchema, data);
}
