import type { z } from 'zod';
import type { FileData, ForceFormat } from './formats.ts';
import { branchesOf, type Shape, shapeOf } from './shape.ts';

const CONTAINERS = ['object', 'array', 'tuple'];

/** The form has a field for each key with a title. */
function isOnForm(shape: Shape, [step, ...rest]: readonly PropertyKey[]): boolean {
  if (step === undefined) return true;
  return branchesOf(shape).some(({ properties, prefixItems, items }) => {
    if (typeof step === 'number') return isOnForm(prefixItems?.[step] ?? (items || {}), rest);
    const part = properties?.[String(step)];
    return part?.title !== undefined && isOnForm(part, rest);
  });
}

function isMendable(issue: z.core.$ZodIssue, shape: Shape): boolean {
  const { code, path, input } = issue;
  if (code === 'unrecognized_keys') return false;
  if (code === 'too_small' || code === 'too_big') return true;
  if (code === 'invalid_type' && CONTAINERS.includes(issue.expected) && input !== undefined) return false;
  // A picture is changed on its unit.
  return path[0] === 'pictures' || isOnForm(shape, path);
}

/**
 * Whether the builder can show a force and mend what is wrong with it. Any field may be empty or wrong, but its lists
 * must be lists, and its keys must be known.
 */
export function isEditable({ schema }: ForceFormat, force: FileData): boolean {
  const issues = schema.safeParse(force, { reportInput: true }).error?.issues ?? [];
  return issues.every((issue) => isMendable(issue, shapeOf(schema)));
}
