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

interface Kind {
  readonly reason: string;
  readonly words: RegExp;
  /** Words that say less, and count only in the name of a model with no keyword for infantry. */
  readonly names?: RegExp;
  /** In the names of its options. */
  readonly gear?: RegExp;
  readonly usual: BaseSize;
  /** For the games whose models stand on 25 mm. */
  readonly small?: BaseSize;
}

/** The first whose words match is taken. */
const KINDS: readonly Kind[] = [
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
    names: /\b(car|buggy|wagon|carrier|lorry|jeep|half-?track|apc)s?\b/i,
    gear: /\b(tracks|wheels|hull|turret|sponsons?)\b/i,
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
    names:
      /\b(cannon|howitzer|mortar|ballista|trebuchet|(bolt|stone) thrower|(field|at|aa) gun|pdr|pounder)s?\b/i,
    usual: oval(52, 90),
    small: round(60),
  },
  {
    reason: 'cavalry',
    words: /\b(cavalry|mounted|mount|rider|biker?|jetbike|horse|steed|on(?! foot))s?\b/i,
    names: /^(?!.*\b(foot|dismounted)\b).*\b(knights|lancers|hussars|dragoons|horsemen|outriders)\b/i,
    gear: /^(with |mount: )?(an? )?(\w+ )?(\w*horse|steed|pony|bike)s?(,| \(|$)/i,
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
/** For a model of which nothing is known but that it is hard to kill, or costly. */
const BIG = { reason: 'a tough or costly model', usual: round(80), small: round(60) };
const LEAST_BIG = { tough: 9, toughness: 8, wounds: 8, points: 200 };
/** Some games give every model many wounds, so a big one must also have this many times the list's fewest. */
const BIG_WOUNDS = 4;
/** A leader is costly without being large. */
const TITLES =
  /\b(king|queen|lord|lady|general|captain|commander|\w*boss|chief\w*|wizard|mage|priest|shaman|smith)\b/i;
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

function figureOf({ profile }: ModelKind, ...names: string[]): number {
  return Number.parseInt(statOf(profile, ...names) ?? '', 10);
}

function isTough(models: ModelKind, { units }: ArmyList): boolean {
  const rules = [...models.rules, ...models.options].map(({ name }) => name).join();
  if (Number(/\btough ?\((\d+)\)/i.exec(rules)?.[1]) >= LEAST_BIG.tough) return true;
  if (figureOf(models, 'T', 'Toughness') >= LEAST_BIG.toughness) return true;
  const woundsOf = (kind: ModelKind): number => figureOf(kind, 'W', 'Wounds', 'Health');
  const wounds = woundsOf(models);
  const isFrail = (kind: ModelKind): boolean => woundsOf(kind) * BIG_WOUNDS <= wounds;
  return wounds >= LEAST_BIG.wounds && units.some(({ kinds }) => kinds.some(isFrail));
}

/** In a game of single models, such as a skirmish, points say nothing of size. */
function isCostly(models: ModelKind, { kinds, points }: ListUnit, { units }: ArmyList): boolean {
  const isAlone = (kind: ModelKind): boolean => (kind.count ?? likelyCount(kind)) === 1;
  if (models.profile || TITLES.test(models.name) || kinds.length > 1 || !isAlone(models)) return false;
  return (points ?? 0) >= LEAST_BIG.points && !units.every((unit) => unit.kinds.every(isAlone));
}

/** A model's own keywords come first, since its unit's may be those of its leader. Then come its name, its gear and its figures. */
function kindOf(models: ModelKind, unit: ListUnit, list: ArmyList): Omit<Kind, 'words'> | undefined {
  const own = statOf(models.profile, 'Keywords', 'Unit Type', 'Type');
  const keywords =
    own ?? unit.keywords.filter((keyword) => !/^faction:|^(non|anti)-/i.test(keyword)).join(', ');
  const isOnFoot = /\binfantry\b/i.test(keywords);
  const byKeyword = KINDS.find(({ words }) => words.test(unit.isTerrain ? 'terrain' : keywords));
  if (byKeyword && byKeyword.reason !== 'a hero') return byKeyword;
  const byName = KINDS.find(
    ({ words, reason }) =>
      words.test(models.name) && (!isOnFoot || reason === 'a large model' || reason === 'cavalry'),
  );
  if (byName || isOnFoot) return byName ?? byKeyword;
  // “Gunner with Cannon” is named for what it carries.
  const [name = ''] = models.name.split(/ (?:with|w\/) ?/i, 1);
  const bySign = KINDS.find(
    ({ names, gear }) => names?.test(name) || models.options.some((option) => gear?.test(option.name)),
  );
  const isBig = isTough(models, list) || (!byKeyword && isCostly(models, unit, list));
  return bySign ?? (isBig ? BIG : byKeyword);
}

/** A name in the plural is taken for five models, or for ten if it is reinforced. */
function likelyCount({ name, options }: ModelKind): number {
  const isPlural = /([^su]s|z|men|squad|mob|team|pack|infantry|cavalry|guard)$/i.test(
    name.split(/ (?:with|on|of) /i, 1)[0] ?? '',
  );
  return (isPlural ? 5 : 1) * (options.some((option) => /^reinforced$/i.test(option.name)) ? 2 : 1);
}

export function guessFor(models: ModelKind, unit: ListUnit, list: ArmyList, isRanked: boolean): Guess {
  const stated = statedBase(models, unit);
  const ranks = isRanked ? ranksOf(unit) : undefined;
  const { reason, usual, small = usual } = kindOf(models, unit, list) ?? INFANTRY;
  // A “Mortar Team” is one gun.
  const isOne = unit.isTerrain || (reason === 'a war machine' && !models.name.endsWith('s'));
  const count = models.count ?? ranks?.count ?? (isOne ? 1 : likelyCount(models));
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
  return { base: SMALL_BASED.test(list.game ?? '') ? small : usual, reason, count };
}
