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
import { bareName, textFor } from '../notes.ts';
import { finderOf, keyOf, splitList } from '../words.ts';
import { isWeaponProfile, readWeapon } from './weapons.ts';

const findPerk = finderOf(PERKS);
const LEADS = /^natural leader\b/i;
const INCREASE = /^increase (\w+) by (\d)$/i;

export type Model = FileData &
  Pick<Profile, 'name' | 'rank' | 'rating'> & { readonly notes: readonly RuleNote[] };

export function isModelProfile(profile: ListProfile | undefined): profile is ListProfile {
  return STATS.every((letter) => statOf(profile, letter) !== undefined);
}

/** A perk may be followed by how it is come by, as in “Hardy (Innate)”. */
function perkNamed(text: string): string | undefined {
  return findPerk(text.replace(/^perk ?: ?|\(.*\)$/gi, ''))?.id;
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
    const increases = options.map(({ name, count: times }) => {
      const [, stat = '', by] = INCREASE.exec(name) ?? [];
      return keyOf(stat) === keyOf(title) ? Number(by) * Math.ceil(times / count) : 0;
    });
    return Number.parseInt(statOf(profile, ...names) ?? '', 10) + sum(increases, Number);
  };
  const health = figure('Health', 'Health', 'Wound', 'Wounds', 'HP');
  const isArms = (option: Option): boolean => option.profiles.some(isWeaponProfile);
  // A weapon set may be only a name and a price, with its weapons under it.
  const isSet = ({ name }: Option): boolean =>
    options.some((other) => isArms(other) && keyOf(name).includes(keyOf(other.name)));
  const others = options.filter((option) => !isArms(option) && !isSet(option) && !INCREASE.test(option.name));
  const listed = [...splitList(statOf(profile, 'Perks') ?? ''), ...others.map((option) => option.name)];
  const weapons = distinct(parts.flatMap(({ profiles }) => profiles).filter(isWeaponProfile)).map((each) =>
    readWeapon(each, parts),
  );
  const stated = rankOf(unit, profile);
  const rank = stated ?? (health > 1 ? 'champion' : 'grunt');
  if (!stated)
    remarks.push({
      kind: 'guessed',
      unit: name,
      text: `The list gives it no rank, so by its Health it is a ${rank}.`,
    });
  // Natural Leader does nothing in a game but let a model lead.
  const unknown = listed.filter((text) => !perkNamed(text) && !LEADS.test(text));
  return {
    name,
    rank,
    rating: Math.round((unit.points ?? 0) / sum(unit.kinds, (each) => each.count ?? 1)),
    health,
    stats: Object.fromEntries(STATS.map((letter) => [letter, figure(STAT_NAMES[letter], letter)])),
    perks: distinct(listed.flatMap((text) => perkNamed(text) ?? [])),
    weapons: withOwnNames(weapons.flatMap(({ weapon }) => weapon ?? [])),
    notes: [
      ...distinct(unknown, bareName).map((text) => ({ name: text, text: textFor(text, parts) })),
      ...weapons.flatMap(({ notes }) => notes),
      ...kind.rules.filter((rule) => rule.name === 'Notes'),
    ],
  };
}
