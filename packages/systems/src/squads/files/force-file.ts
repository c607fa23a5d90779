import { z } from 'zod';
import { forceFrontMatter, nameSchema, namesDiffer, read } from '../../common/read.ts';
import { FIGURES, type SquadsForce } from '../force.ts';

const weaponSchema = z.strictObject({
  name: nameSchema,
  range: z.int().min(2).max(48),
  rateOfFire: z.int().min(1).max(8),
  force: z.int().min(0).max(5),
});

const profileSchema = z.strictObject({
  name: nameSchema,
  figure: z.enum(FIGURES),
  threat: z.int().min(1).max(4),
  models: z.int().min(1).max(10),
  base: z.int().min(25).max(60),
  move: z.int().min(5).max(8),
  aim: z.int().min(1).max(5),
  resolve: z.int().min(1).max(8),
  wounds: z.int().min(1).max(12).default(1),
  weapons: z.array(weaponSchema).min(1).max(4),
});

const forceSchema = z
  .strictObject({
    ...forceFrontMatter,
    units: z.array(profileSchema).min(1).max(10),
  })
  .refine(({ units }) => namesDiffer(units), 'each unit needs a name of its own');

export function readForce(data: unknown): SquadsForce {
  return read(forceSchema, data);
}
