import { type Path, type Problem, pathText, Unreadable } from '@sandtable/engine';
import { z } from 'zod';
import { advice, complaint, excerpt, likelyMeant, MISSING } from './complaints.ts';
import { FILE_LIMITS } from './limits.ts';

export const TOO_DEEP = `Its lists and keys are nested more than ${FILE_LIMITS.nesting} deep`;
const TOO_MANY = `It has more than ${FILE_LIMITS.values.toLocaleString('en')} values, counting what its aliases stand for`;

/** The validator would look at every value before it counted them. This stops at the first that is too many. */
export function checkBulk(data: unknown): void {
  let values = 0;
  function visit(value: unknown, depth: number): void {
    values += 1;
    if (values > FILE_LIMITS.values) throw new Unreadable([{ path: [], text: TOO_MANY }]);
    if (typeof value !== 'object' || value === null) return;
    if (depth > FILE_LIMITS.nesting) throw new Unreadable([{ path: [], text: TOO_DEEP }]);
    for (const part of Array.isArray(value) ? value : Object.values(value)) visit(part, depth + 1);
  }
  visit(data, 1);
}

/** For each list of keys that an object does not know, those that it does. */
type KnownKeys = Map<readonly string[], string[]>;

/**
 * A list that no form of a union accepts was meant as the form that is a list, whose own issues say what is wrong and
 * where. For a plain value, the union's message is better, since it names every form.
 */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union' || issue.discriminator) return [issue];
  if (issue.input === undefined) return [{ ...issue, message: MISSING }];
  const isOtherType = ({ code, path }: z.core.$ZodIssue): boolean =>
    path.length === 0 && (code === 'invalid_type' || code === 'invalid_value');
  const meant = typeof issue.input === 'object' && issue.errors.find((issues) => !issues.some(isOtherType));
  if (!meant) return [issue];
  return meant.flatMap((inner) => innermost({ ...inner, path: [...issue.path, ...inner.path] }));
}

function problemsIn(issues: readonly z.core.$ZodIssue[], knownKeys: KnownKeys): Problem[] {
  const misspelt = new Set<string>();
  const first = issues.flatMap(innermost).slice(0, FILE_LIMITS.problems);
  const problems = first.flatMap((issue): Problem[] => {
    const path = issue.path as Path;
    if (issue.code !== 'unrecognized_keys') return [{ path, text: issue.message }];
    const known = knownKeys.get(issue.keys) ?? [];
    return issue.keys.slice(0, FILE_LIMITS.problems).map((key) => {
      misspelt.add(pathText([...path, likelyMeant(key, known) ?? key]));
      return { path: [...path, excerpt(key)], text: `there is no such key. ${advice(key, known)}` };
    });
  });
  // A misspelt key is also reported as missing, which would say the same thing twice.
  return problems.filter(({ path, text }) => text !== MISSING || !misspelt.has(pathText(path)));
}

/**
 * Checks a parsed file, and throws an `Unreadable` that names each problem with its place. One that is well formed
 * can still be unplayable, which is for `problemsOf` to say.
 */
export function read<T>(
  schema: z.ZodType<T>,
  data: unknown,
  problemsOf: (file: T) => Problem[] = () => [],
): T {
  checkBulk(data);
  const knownKeys: KnownKeys = new Map();
  const result = schema.safeParse(data, {
    reportInput: true,
    error(issue) {
      if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject)
        knownKeys.set(issue.keys, Object.keys(issue.inst.shape));
      return complaint(issue);
    },
  });
  const problems = result.success ? problemsOf(result.data) : problemsIn(result.error.issues, knownKeys);
  if (result.success && problems.length === 0) return result.data;
  throw new Unreadable(problems.slice(0, FILE_LIMITS.problems), result.data);
}
