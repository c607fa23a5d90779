// What a list leaves out about a kind of model: its base, and sometimes its number.
import { type ArmyList, type BaseSize, type ListUnit, type ModelKind, statOf } from '../list.ts';
import { baseSizeIn } from '../read/base-size.ts';
import { ranksOf } from '../regiments/ranks.ts';

export interface Guess {
  readonly base: BaseSize;
  /** What it was taken for. Undefined if the list states the base. */
  readonly reason: string | undefined;
  readonly count: number;
  /** With it, the models stand on a tray, so many wide. */
  readonly files?: number | undefined;
}

function round(width: number): BaseSize {
  return { shape: 'round', width, depth: width };
}

function oval(width: number, depth: number): BaseSize {
  return { shape: 'oval', width, depth };
}

/** The first whose words match is taken. `small` is for the games whose models stand on 25 mm. */
const KINDS: readonly { reason: string; words: RegExp; usual: BaseSize; small?: BaseSize }[] = [
  { reason: 'terrain', words: /\b(terrain|scenery|fortification|building)s?\b/i, usual: round(100) },
  {
    reason: 'a titan',
    words: /\b(titanic|titan|towering|super-?heavy|gargant|lord of war)s?\b/i,
    usual: oval(105, 170),
  },
  { reason: 'an aircraft', words: /\b(aircraft|flyer|gunship)s?\b/i, usual: oval(92, 120) },
  { reason: 'a walker', words: /\b(walker|dreadnought)s?\b/i, usual: round(60) },
  {
    reason: 'a vehicle',
    words: /\b(vehicle|tank|transport|truck)s?\b/i,
    usual: { shape: 'rectangle', width: 80, depth: 120 },
  },
  {
    reason: 'a monster',
    words: /\b(monster|behemoth|dragon|giant)s?\b(?!-)/i,
    usual: round(80),
    small: round(60),
  },
  {
    reason: 'a war machine',
    words: /\b(war ?machine|war engine|artillery|siege engine|catapult|chariot)s?\b/i,
    usual: oval(52, 90),
    small: round(60),
  },
  {
    reason: 'cavalry',
    words: /\b(cavalry|mounted|mount|rider|biker?|jetbike|horse|steed|on(?! foot))s?\b/i,
    usual: oval(42, 75),
    small: round(40),
  },
  {
    reason: 'a large model',
    words: /\b(terminator|battlesuit|ogre|ogor|ogryn|troll|swarm|beast)s?\b/i,
    usual: round(40),
  },
  { reason: 'a hero', words: /\b(hero|character|hq)s?\b/i, usual: round(40), small: round(25) },
];
const INFANTRY = { reason: 'infantry', usual: round(32), small: round(25) };
const SMALL_BASED =
  /middle.earth|lord of the rings|bolt action|frostgrave|stargrave|mordheim|necromunda|infinity|saga\b/i;

function statedBase({ base, profile, profiles }: ModelKind, unit: ListUnit): BaseSize | undefined {
  if (base) return base;
  const text = [profile, ...profiles, ...unit.profiles]
    .map((each) => statOf(each, 'Base', 'Base size'))
    .find(Boolean);
  // A base with two sizes is a rectangle in the games that rank their models, which is where lists state them.
  return text ? baseSizeIn(text, /x|×/.test(text) && !/oval/i.test(text) ? 'rectangle' : 'round') : undefined;
}

/** A model's own words come first, since its unit's keywords may be those of its leader. Names are the last resort. */
function kindOf(models: ModelKind, unit: ListUnit): (typeof KINDS)[number] | undefined {
  const own = statOf(models.profile, 'Keywords', 'Unit Type', 'Type');
  const keywords =
    own ?? unit.keywords.filter((keyword) => !/^faction:|^(non|anti)-/i.test(keyword)).join(', ');
  const isOnFoot = /\binfantry\b/i.test(keywords);
  const byKeyword = KINDS.find(({ words }) => words.test(unit.isTerrain ? 'terrain' : keywords));
  const byName = KINDS.find(
    ({ words, reason }) =>
      words.test(models.name) && (!isOnFoot || reason === 'a large model' || reason === 'cavalry'),
  );
  return byKeyword?.reason === 'a hero' ? (byName ?? byKeyword) : (byKeyword ?? byName);
}

/** A name in the plural is taken for five models, or for ten if it is reinforced. */
function likelyCount({ name, options }: ModelKind): number {
  const isPlural = /([^su]s|z|men|squad|mob|team|pack|infantry|cavalry|guard)$/i.test(
    name.split(/ (?:with|on|of) /i, 1)[0] ?? '',
  );
  return (isPlural ? 5 : 1) * (options.some((option) => /^reinforced$/i.test(option.name)) ? 2 : 1);
}

export function guessFor(models: ModelKind, unit: ListUnit, { game }: ArmyList, isRanked: boolean): Guess {
  const stated = statedBase(models, unit);
  const ranks = isRanked ? ranksOf(unit) : undefined;
  const count = models.count ?? ranks?.count ?? (unit.isTerrain ? 1 : likelyCount(models));
  if (ranks)
    return {
      base: stated ?? ranks.base,
      reason: stated ? undefined : ranks.reason,
      count,
      files: count > 1 ? ranks.files : undefined,
    };
  if (stated)
    return {
      base: stated,
      reason: undefined,
      count,
      files: stated.shape === 'rectangle' && count > 1 ? Math.min(count, 5) : undefined,
    };
  const { reason, usual, small = usual } = kindOf(models, unit) ?? INFANTRY;
  return { base: SMALL_BASED.test(game ?? '') ? small : usual, reason, count };
}
