// Abilities as an army file has them.
import type { FileData } from '../../files/formats.ts';
import type { Grant } from '../../regiments/army.ts';
import { fileName } from '../converted.ts';
import { distinct } from '../groups.ts';
import { type Abilities, isPlain } from './abilities.ts';
import { ruleNamed } from './names.ts';

function specialOf(grants: readonly Grant[]): FileData {
  return Object.fromEntries(grants.map(({ rule, n }) => [rule, ruleNamed(rule)?.record.n ? n : true]));
}

function writtenOut(grants: readonly Grant[]): FileData[] {
  return distinct(grants).map(({ rule, n, ...limits }) => ({ rule, ...(n !== 1 && { n }), ...limits }));
}

export function withoutEmptyKeys(data: FileData): FileData {
  const isEmpty = (value: unknown): boolean =>
    value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
  return Object.fromEntries(Object.entries(data).filter(([, value]) => !isEmpty(value)));
}

export function abilityKeysOf({ rules, auras, weapons, spells }: Abilities): FileData {
  return withoutEmptyKeys({
    special: specialOf(rules.filter(isPlain)),
    limited: writtenOut(rules.filter((grant) => !isPlain(grant))),
    auras: writtenOut(auras),
    weapons: distinct(weapons, ({ name }) => name).map(({ name, rules, ...stats }) =>
      withoutEmptyKeys({ name: fileName(name), ...stats, special: specialOf(rules) }),
    ),
    // Where a spell is listed twice, the later one has replaced it with more dice.
    spells: Object.fromEntries(spells.toSorted((a, b) => a.dice - b.dice).map(({ id, dice }) => [id, dice])),
  });
}
