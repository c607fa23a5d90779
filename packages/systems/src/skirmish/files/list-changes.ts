// How the list that a crew brings to a rematch differs from one that its opponent has seen.
import { count, type Force, type ForceChange } from '@sandtable/engine';
import type { RuleNote } from '../../common/notes.ts';
import {
  type Crew,
  PERKS,
  type Profile,
  RANKS,
  rangeAndTest,
  STAT_NAMES,
  STATS,
  type Weapon,
} from '../crew.ts';
import { keywords } from '../keywords.ts';
import { scoutingBrought } from '../stash.ts';
import { describeChems, without } from './winnings.ts';

/** One thing that bears on a game. Its `key` is unique among its owner's facts. */
interface Fact {
  readonly key: string;
  readonly label: string;
  readonly value: string | number;
}

function fact(kind: string, label: string, value: Fact['value'] = ''): Fact {
  return { key: `${kind}:${label}`, label, value };
}

function noteFacts(kind: string, notes: readonly RuleNote[] = []): Fact[] {
  // Notes may share a name.
  return notes.map(({ name, text = '' }) => fact(`${kind}:${text}`, name, text && `“${text}”`));
}

function weaponFact(weapon: Weapon): Fact {
  const rules = [...keywords(weapon.traits), ...keywords(weapon.criticals)].map(({ label }) => label).sort();
  return fact(weapon.type, weapon.name, [rangeAndTest(weapon), ...rules].join(' · '));
}

function modelFacts({ rank, stats, health, rating, weapons, perks = [], notes }: Profile): Fact[] {
  return [
    fact('profile', 'Rank', RANKS[rank]),
    ...STATS.map((stat) => fact('profile', STAT_NAMES[stat], stats[stat])),
    fact('profile', 'Health', health),
    ...weapons.map(weaponFact),
    ...perks.map((perk) => fact('perk', PERKS[perk].name)),
    ...noteFacts('note', notes),
    fact('profile', 'Rating', rating),
  ];
}

function crewFacts({ tier, ploys, notes }: Crew): Fact[] {
  return [fact('crew', 'Tier', tier), ...noteFacts('ploy', ploys), ...noteFacts('note', notes)];
}

function differences(before: readonly Fact[], after: readonly Fact[]): string[] {
  const among = (facts: readonly Fact[], { key }: Fact): Fact | undefined =>
    facts.find((each) => each.key === key);
  const lost = before.filter((each) => !among(after, each)).map(({ label }) => `Loses ${label}`);
  const others = after.flatMap((each) => {
    const [old, { label, value }] = [among(before, each), each];
    if (!old) return `Gains ${label} ${value}`.trim();
    return old.value === value ? [] : `${label} ${old.value} → ${value}`;
  });
  return [...lost, ...others];
}

/** A crew runs through its Chems and Scouting Points, so only more of them is news. Points in other Locations play no part. */
function suppliesGained(before: Crew, after: Crew, location: string): string[] {
  const points = scoutingBrought(after, location) - scoutingBrought(before, location);
  const chems = without(after.chems, before.chems);
  return [
    ...(chems.length > 0 ? [`Gains ${describeChems(chems)}`] : []),
    ...(points > 0 ? [`Gains ${count(points, 'Scouting Point')} here`] : []),
  ];
}

/** Models are matched by name, which is all that an opponent knows them by. */
export function changesTo(one: Force, other: Force, location: string): ForceChange[] {
  const [before, after] = [one as Crew, other as Crew];
  const namesake = ({ models }: Crew, { name }: Profile): Profile | undefined =>
    models.find((each) => each.name === name);
  const whole = (kind: ForceChange['kind'], { name, rank, rating }: Profile): ForceChange => ({
    kind,
    name,
    details: [`${RANKS[rank]}, Rating ${rating}`],
  });
  const changes: ForceChange[] = [
    ...after.models.map((model): ForceChange => {
      const old = namesake(before, model);
      if (!old) return whole('new', model);
      return { kind: 'changed', name: model.name, details: differences(modelFacts(old), modelFacts(model)) };
    }),
    ...before.models.filter((model) => !namesake(after, model)).map((model) => whole('gone', model)),
    {
      kind: 'changed',
      name: after.name,
      details: [
        ...differences(crewFacts(before), crewFacts(after)),
        ...suppliesGained(before, after, location),
      ],
    },
  ];
  return changes.filter(({ details }) => details.length > 0);
}
