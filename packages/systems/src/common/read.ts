import type { Seat } from '@sandtable/engine';
import { inches, type Point } from '@sandtable/geometry';
import { z } from 'zod';

/**
 * Checks a parsed file, and throws an error that names each problem with its place. One that is well formed can
 * still be unplayable, which is for `problemsOf` to say.
 */
export function read<T>(
  schema: z.ZodType<T>,
  data: unknown,
  problemsOf: (file: T) => string[] = () => [],
): T {
  const result = schema.safeParse(data);
  const problems = result.success
    ? problemsOf(result.data)
    : result.error.issues.map(({ path, message }) =>
        path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
      );
  if (!result.success || problems.length > 0) throw new Error(problems.join('; '));
  return result.data;
}

export const idSchema = z
  .string()
  .max(40)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be lower-case words joined by hyphens');

export const nameSchema = z.string().trim().min(1).max(40);

export const sideSchema = z
  .enum(['attacker', 'defender'])
  .transform((side): Seat => (side === 'attacker' ? 0 : 1));

export const coordinateSchema = z.number().min(0).max(96).transform(inches);
export const pointSchema = z
  .tuple([coordinateSchema, coordinateSchema])
  .transform(([x, y]): Point => ({ x, y }));

const tableSideSchema = z.number().min(12).max(96).transform(inches);

/** What every force file begins with. */
export const forceFrontMatter = { id: idSchema, name: nameSchema, summary: z.string().trim().max(300) };

/** What every scenario file begins with. */
export const scenarioFrontMatter = {
  ...forceFrontMatter,
  minutes: z.int().min(1).max(600),
  table: z.tuple([tableSideSchema, tableSideSchema]),
};

export function allDifferent(values: readonly string[]): boolean {
  return new Set(values).size === values.length;
}

export function namesDiffer(items: readonly { readonly name: string }[]): boolean {
  return allDifferent(items.map(({ name }) => name));
}
