import { z } from 'zod';
import { sum } from '../../common/best.ts';
import { forceFrontMatter, nameSchema, namesDiffer, read } from '../../common/read.ts';
import { CHEM_IDS, type Crew, FISTS, type Profile, type Stat, WEAPON_TYPES, type Weapon } from '../crew.ts';

const MAX_RATING = 250;
const GRUNTS_PER_CHAMPION = 5;

const flag = z.literal(true).optional();
const x = z.int().min(1).max(9).optional();
const stat = z.int().min(1).max(9);

const weaponSchema = z
  .strictObject({
    name: nameSchema.refine((name) => name !== FISTS.name, `${FISTS.name} is the name for having no weapon`),
    type: z.enum(WEAPON_TYPES),
    range: z.number().positive().max(48).optional(),
    test: z.string().regex(/^[1-9][SPECIAL]$/, 'must be a number of dice and a stat, such as 4P'),
    traits: z
      .strictObject({
        aim: x,
        area: x,
        cqb: flag,
        fast: flag,
        slow: flag,
        'one-and-done': flag,
        storm: x,
        unwieldy: x,
        'wind-up': flag,
      })
      .default({}),
    criticals: z
      .strictObject({ pierce: flag, maim: flag, ignite: x, poison: x, suppress: x, meltdown: flag })
      .default({}),
  })
  .refine(
    ({ type, range }) => (type === 'melee') === (range === undefined),
    'only a melee weapon has no range',
  )
  .refine(({ type, traits }) => type !== 'melee' || !traits.area, 'a melee weapon cannot attack an Area')
  .transform(
    ({ test, range = 0, ...rest }): Weapon => ({
      ...rest,
      range,
      dice: Number(test[0]),
      stat: test[1] as Stat,
    }),
  );

const profileSchema = z
  .strictObject({
    name: nameSchema,
    rank: z.enum(['leader', 'champion', 'grunt']),
    rating: z.int().min(1).max(MAX_RATING),
    health: z.int().min(1).max(4),
    stats: z.strictObject({ S: stat, P: stat, E: stat, C: stat, I: stat, A: stat, L: stat }),
    weapons: z.array(weaponSchema).max(3).refine(namesDiffer, 'each needs a name of its own'),
  })
  .refine(({ rank, health }) => rank === 'grunt' || health >= 2, 'a Champion has Health 2 to 4');

function countRank(models: readonly Profile[], rank: Profile['rank']): number {
  return models.filter((model) => model.rank === rank).length;
}

const crewSchema = z.strictObject({
  ...forceFrontMatter,
  tier: z.int().min(1).max(3),
  chems: z.array(z.enum(CHEM_IDS)).max(20).default([]),
  models: z
    .array(profileSchema)
    .max(20)
    .refine(namesDiffer, 'each needs a name of its own')
    .refine((models) => countRank(models, 'leader') === 1, 'a crew has exactly one Leader')
    .refine(
      (models) => sum(models, ({ rating }) => rating) <= MAX_RATING,
      `a new crew’s Ratings total at most ${MAX_RATING}`,
    )
    .refine((models) => {
      const grunts = countRank(models, 'grunt');
      return grunts <= GRUNTS_PER_CHAMPION * (models.length - grunts);
    }, `a crew has at most ${GRUNTS_PER_CHAMPION} Grunts per Champion`),
});

export function readCrew(data: unknown): Crew {
  return read(crewSchema, data);
}
