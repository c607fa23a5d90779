// The type and size of a Kings of War unit, from the ways that lists write them.
import { type Size, UNIT_TYPES, type UnitType } from '../../regiments/unit-types.ts';
import {
  type ArmyList,
  type BaseSize,
  type ListProfile,
  type ListUnit,
  statOf,
  withOptions,
} from '../list.ts';

const TYPE_WORDS: readonly (readonly [UnitType, string])[] = [
  ['heavy-infantry', '(?:hvy?|heavy) ?inf(?:antry)?'],
  ['large-infantry', '(?:lrg|lg|large) ?inf(?:antry)?'],
  ['monstrous-infantry', 'mon(?:strous)? ?inf(?:antry)?'],
  ['large-cavalry', '(?:lrg|lg|large) ?cav(?:alry)?'],
  ['infantry', 'inf(?:antry)?'],
  ['cavalry', 'cav(?:alry)?'],
  ['swarm', 'swa(?:rm)?|swm'],
  ['chariot', 'cht|chariot'],
  ['titan', 'ttn|titan'],
  ['monster', 'mon(?:ster)?'],
  ['war-engine', 'war ?eng(?:ine)?|we'],
];

/** Any type's words, as the source of a pattern. */
export const ANY_TYPE = TYPE_WORDS.map(([, words]) => words).join('|');
const TYPE_PATTERNS = TYPE_WORDS.map(
  ([type, words]) => [type, new RegExp(`\\b(?:${words})s?\\b`, 'i')] as const,
);
const SIZE = /\b(troop|regiment|horde|legion)\b/gi;

/** For a list that gives only names. */
const LIKELY_TYPES: readonly (readonly [UnitType, RegExp])[] = [
  ['titan', /\b(dragon|giant|chimera|kraken|hydra|wyrm)\b/i],
  ['war-engine', /\b(cannon|catapult|thrower|ballista|mortar|artillery|bombard)\b/i],
  ['chariot', /\bchariot/i],
  ['large-infantry', /\b(troll|ogre|golem|elemental|werewol|wight)/i],
  ['cavalry', /\b(cavalry|knights|riders|mounted|wolf|wolves|hounds?|on)\b/i],
  ['swarm', /\bswarm/i],
];

export interface Ranks {
  readonly type: UnitType;
  readonly isTypeStated: boolean;
  readonly size: Size;
  /** Of one model. */
  readonly base: BaseSize;
  readonly count: number;
  readonly files: number;
  /** What the unit was taken for. */
  readonly reason: string;
}

export function typeNamed(text: string): UnitType | undefined {
  return TYPE_PATTERNS.find(([, pattern]) => pattern.test(text))?.[0];
}

export function isRegimentProfile(profile: ListProfile): boolean {
  return ['Sp', 'Me', 'De', 'Ne'].every((name) => statOf(profile, name) !== undefined);
}

/** The unit's own first, and then any that its options bring, such as a mount's. */
export function regimentProfiles(unit: ListUnit): ListProfile[] {
  const others = [unit, ...unit.kinds].flatMap(withOptions).flatMap(({ profiles }) => profiles);
  return [...unit.kinds.flatMap(({ profile }) => profile ?? []), ...others].filter(isRegimentProfile);
}

/** An option's profile replaces the unit's. Of several, a mount's is taken, since it changes the most. */
export function profileInPlay(unit: ListUnit): ListProfile | undefined {
  const [own, ...brought] = regimentProfiles(unit);
  return brought.find((profile) => statOf(profile, 'Type') !== statOf(own, 'Type')) ?? brought.at(-1) ?? own;
}

function sizeIn(text: string): Size | undefined {
  return text.match(SIZE)?.at(-1)?.toLowerCase() as Size | undefined;
}

/** Whether its units stand in ranks, as far as can be told. */
export function isRanked({ units, game }: ArmyList): boolean {
  if (units.some(profileInPlay) || /kings of war/i.test(game ?? '')) return true;
  const sized = units.filter(({ name }) => /(^| |\()(troop|regiment|horde|legion)\)?$/i.test(name));
  return game === null && sized.length >= units.length / 3;
}

function baseOf(type: UnitType): BaseSize {
  const [width = 20, depth = width] = UNIT_TYPES[type].sizes.hero ?? [];
  return { shape: 'rectangle', width, depth };
}

export function ranksOf(unit: ListUnit): Ranks {
  const profile = profileInPlay(unit);
  const name = unit.kinds[0]?.name ?? unit.name;
  // “Mon [Cht]” is a monster on a chariot's base.
  const [label = '', baseLabel = ''] = (statOf(profile, 'Type') ?? '').split('[');
  const stated = typeNamed(label);
  const type = stated ?? LIKELY_TYPES.find(([, words]) => words.test(name))?.[0] ?? 'infantry';
  const { sizes } = UNIT_TYPES[type];
  const isAlone = /\bhero\b/i.test(label) || (stated !== undefined && 'single' in sizes);
  const named = isAlone
    ? undefined
    : sizeIn([name, profile?.name, statOf(profile, 'Size', 'Unit Size')].join(' '));
  const size = named ?? ('single' in sizes && !/\bhero\b/i.test(label) ? 'single' : 'hero');
  const base = baseOf(typeNamed(baseLabel) ?? type);
  const [width = base.width, depth = base.depth] = (named && (sizes[named] ?? sizes.regiment)) || [];
  const files = Math.round(width / base.width);
  const reason = `${'single' in sizes ? 'a ' : ''}${UNIT_TYPES[type].name.toLowerCase()}`;
  return {
    type,
    isTypeStated: !!stated,
    size,
    base,
    files,
    count: files * Math.round(depth / base.depth),
    reason,
  };
}
