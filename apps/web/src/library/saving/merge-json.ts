import { diff3Merge } from 'node-diff3';
import { isSameJson } from '../../browser/same-json.ts';

export const CLASH = Symbol('clash');

/** Comparing lists takes time that can grow with the square of their length. */
const LONGEST_LIST = 5000;

type Three<T> = readonly [base: T, mine: T, theirs: T];
type Fields = Readonly<Record<string, unknown>>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether the three are versions of one unit or piece of terrain, which has not been replaced by another. */
function isOneThing([base, ...changed]: Three<unknown>): boolean {
  return (
    isFields(base) &&
    changed.every((each) => {
      if (!isFields(each)) return false;
      const { name, ...rest } = each;
      return name === undefined
        ? each.look === base.look
        : name === base.name || isSameJson({ ...base, name: undefined }, rest);
    })
  );
}

/** Where both sides changed the same run of a list, it merges only if neither added to it nor took from it. */
function mergeRun(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  if (mine.length !== base.length || theirs.length !== base.length) return [CLASH];
  return base.map((each, index) => {
    const three = [each, mine[index], theirs[index]] as const;
    const isOneSided = isSameJson(each, three[1]) || isSameJson(each, three[2]);
    return isOneSided || isOneThing(three) ? mergeJson(...three) : CLASH;
  });
}

function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] | typeof CLASH {
  // A list of numbers is one thing, such as a position.
  if (typeof base[0] === 'number' || Math.max(base.length, mine.length, theirs.length) > LONGEST_LIST)
    return CLASH;
  const pack = (list: unknown[]): string[] => list.map((each) => JSON.stringify(each ?? null));
  const unpack = (list: string[] = []): unknown[] => list.map((each) => JSON.parse(each));
  const merged = diff3Merge(pack(mine), pack(base), pack(theirs)).flatMap(({ ok, conflict }) =>
    conflict ? mergeRun(unpack(conflict.o), unpack(conflict.a), unpack(conflict.b)) : unpack(ok),
  );
  return merged.includes(CLASH) ? CLASH : merged;
}

function mergeFields(base: Fields, mine: Fields, theirs: Fields): Fields | typeof CLASH {
  const keys = Object.keys({ ...theirs, ...mine });
  const entries = keys.map((key) => [key, mergeJson(base[key], mine[key], theirs[key])] as const);
  if (entries.some(([, value]) => value === CLASH)) return CLASH;
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Both sides' changes to `base`, or `CLASH` if they changed the same thing differently. Text is merged by lines. */
export function mergeJson(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSameJson(base, mine) || isSameJson(mine, theirs)) return theirs;
  if (isSameJson(base, theirs)) return mine;
  if (isFields(base) && isFields(mine) && isFields(theirs)) return mergeFields(base, mine, theirs);
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs))
    return mergeLists(base, mine, theirs);
  if (typeof base !== 'string' || typeof mine !== 'string' || typeof theirs !== 'string') return CLASH;
  const lines = mergeLists(base.split('\n'), mine.split('\n'), theirs.split('\n'));
  return lines === CLASH ? CLASH : lines.join('\n');
}
