// One kind of model in a Fallout: Factions list, as a crew file has it.
import type { RuleNote } from '../../common/notes.ts';
import { sum } from '../../common/sum.ts';
import type { FileData } from '../../files/formats.ts';
import { PERKS, type Profile, STAT_NAMES, STATS } from '../../skirmish/crew.ts';
import { withOwnNames } from '../converted.ts';
import { distinct } from '../groups.ts';
import {
  type ListProfile,
  type ListUnit,
  type ModelKind,
  type Option,
  type Remark,
  statOf,
  withOptions,
} from '../list.ts';
import { bareName, furtherRules, textFor } from '../notes.ts';
import { finderOf, keyOf, splitList } from '../words.ts';
import { isWeaponProfile, readWeapon } from './weapons.ts';

const findPerk = finderOf(PERKS);
const LEADS = /^natural leader\b/i;
const CHANGE = /^(?:(increase)|decrease|reduce) (\w+) by (\d)$/i;
const CHANGEABLE = ['Health', ...Object.values(STAT_NAMES)];

export type Model = FileData &
  Pick<Profile, 'name' | 'rank' | 'rating'> & { readonly notes: readonly RuleNote[] };

export function isModelProfile(profile: ListProfile | undefined): profile is ListProfile {
  return STATS.every((letter) => statOf(profile, letter) !== undefined);
}

/** A perk may be followed by how it is come by, as in “Hardy (Innate)”. */
function perkNamed(text: string): string | undefined {
  return findPerk(text.replace(/^perk ?: ?|\(.*\)$/gi, ''))?.id;
}

/** From “Increase Strength by 1” or “Decrease Health by 1”. */
function changeIn(text: string): { stat: string; by: number } | undefined {
  const [, isUp, named = '', by] = CHANGE.exec(text) ?? [];
  const stat = CHANGEABLE.find((each) => keyOf(each) === keyOf(named));
  return stat ? { stat, by: isUp ? Number(by) : -Number(by) } : undefined;
}

function rankOf({ keywords }: ListUnit, profile: ListProfile): Profile['rank'] | undefined {
  const words = [...keywords, statOf(profile, 'Class', 'Rank')].join(' ');
  return (['leader', 'champion', 'grunt'] as const).find((rank) =>
    new RegExp(`\\b${rank}s?\\b`, 'i').test(words),
  );
}

export function modelOf(unit: ListUnit, kind: ModelKind, profile: ListProfile, remarks: Remark[]): Model {
  const count = kind.count ?? 1;
  const name = unit.kinds.length === 1 ? unit.name : kind.name;
  const options = [...kind.options, ...unit.options];
  const parts = [kind, unit].flatMap(withOptions);
  const figure = (title: string, ...names: string[]): number => {
    const changes = options.map(({ name, count: times }) => {
      const change = changeIn(name);
      return change?.stat === title ? change.by * Math.ceil(times / count) : 0;
    });
    return Number.parseInt(statOf(profile, ...names) ?? '', 10) + sum(changes, Number);
  };
  const health = figure('Health', 'Health', 'Wound', 'Wounds', 'HP');
  const isArms = (option: Option): boolean => option.profiles.some(isWeaponProfile);
  // A weapon set may be only a name and a price, with its weapons under it.
  const isSet = ({ name }: Option): boolean =>
    options.some((other) => isArms(other) && keyOf(name).includes(keyOf(other.name)));
  const others = options.filter((option) => !isArms(option) && !isSet(option) && !changeIn(option.name));
  const arms = parts.flatMap(({ profiles }) => profiles).filter(isWeaponProfile);
  const weapons = distinct(arms).map((each) => readWeapon(each, parts));
  const named = [...splitList(statOf(profile, 'Perks') ?? ''), ...others.map((option) => option.name)];
  const listed = [
    ...distinct(named, bareName).map((text) => ({ name: text, text: textFor(text, parts) })),
    ...furtherRules(parts, [profile, ...arms]).filter(
      (rule) => !options.some(({ name }) => name === rule.name && changeIn(name)),
    ),
  ];
  const stated = rankOf(unit, profile);
  const rank = stated ?? (health > 1 ? 'champion' : 'grunt');
  if (!stated)
    remarks.push({
      kind: 'guessed',
      unit: name,
      text: `The list gives it no rank, so by its Health it is a ${rank}.`,
    });
  // Natural Leader does nothing in a game but let a model lead.
  const unknown = listed.filter(({ name }) => !perkNamed(name) && !LEADS.test(name));
  return {
    name,
    rank,
    rating: Math.round((unit.points ?? 0) / sum(unit.kinds, (each) => each.count ?? 1)),
    health,
    stats: Object.fromEntries(STATS.map((letter) => [letter, figure(STAT_NAMES[letter], letter)])),
    perks: distinct(listed.flatMap(({ name }) => perkNamed(name) ?? [])),
    weapons: withOwnNames(weapons.flatMap(({ weapon }) => weapon ?? [])),
    notes: [...unknown, ...weapons.flatMap(({ notes }) => notes)],
  };
}
