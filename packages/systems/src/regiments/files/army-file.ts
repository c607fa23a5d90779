import { z } from 'zod';
import { sum } from '../../common/best.ts';
import { forceFrontMatter, nameSchema, namesDiffer, read } from '../../common/read.ts';
import {
  type Army,
  type Profile,
  SIZES,
  SPECIAL_RULES,
  type SpecialRule,
  UNIT_TYPES,
  type UnitType,
  WEAPONS,
} from '../army.ts';

const need = z.int().min(2).max(6);
const nerve = z.int().min(2).max(40);
const level = z.union([z.literal(true).transform(() => 1), z.int().min(1).max(12)]);

const profileSchema = z
  .strictObject({
    name: nameSchema,
    type: z.enum(Object.keys(UNIT_TYPES) as UnitType[]),
    size: z.enum(SIZES).default('single'),
    speed: z.int().min(1).max(12),
    melee: need.nullable().default(null),
    ranged: need.nullable().default(null),
    weapon: z
      .enum(Object.keys(WEAPONS) as (keyof typeof WEAPONS)[])
      .nullable()
      .default(null),
    defence: need,
    attacks: z.int().min(1).max(40),
    nerve: z.tuple([nerve, nerve]),
    points: z.int().min(1).max(1000),
    special: z.partialRecord(z.enum(Object.keys(SPECIAL_RULES) as SpecialRule[]), level).default({}),
  })
  .refine(({ type, size }) => size in UNIT_TYPES[type].sizes, 'its type does not come in that size')
  .refine(({ ranged, weapon }) => (ranged === null) === (weapon === null), 'ranged and weapon go together')
  .refine(({ nerve: [waver, rout] }) => waver <= rout, 'nerve is the waver value and then the rout value')
  .transform(({ nerve: [waver, rout], special, ...rest }): Profile => {
    const isHero = rest.type === 'hero' || rest.type === 'mounted-hero';
    return { ...rest, waver, rout, special: isHero ? { individual: 1, ...special } : special };
  });

const armySchema = z
  .strictObject({
    ...forceFrontMatter,
    size: z.int().min(100).max(5000),
    units: z.array(profileSchema).min(1).max(20),
  })
  .refine(({ units }) => namesDiffer(units), 'each unit needs a name of its own')
  .refine(
    ({ units, size }) => sum(units, ({ points }) => points) <= size,
    'its units cost more than its size',
  );

export function readArmy(data: unknown): Army {
  return read(armySchema, data);
}
