import { OPEN_LIMITS } from '../../open/state.ts';
import { type Answers, fileName, type Question } from '../converted.ts';
import { distinct } from '../groups.ts';
import type { ArmyList, BaseSize, ListUnit, ModelKind, Stat } from '../list.ts';
import { isRanked, profileInPlay } from '../regiments/ranks.ts';
import { keyOf } from '../words.ts';
import { type CardLine, lineOf, linesOf, splitStats } from './card-text.ts';
import { type Guess, guessFor } from './guess.ts';

/** One kind of model, on its way to being an entry of the file. */
export interface Card {
  readonly unit: ListUnit;
  readonly name: string;
  readonly count: number;
  readonly files: number | undefined;
  readonly base: BaseSize;
  readonly stats: readonly Stat[];
  readonly lines: readonly CardLine[];
}

/** The models that give the unit its name, or else the most numerous, have the unit's own card. */
function inOrder({ name, kinds }: ListUnit): ModelKind[] {
  const rank = (kind: ModelKind): number =>
    kind.name === name ? Number.MAX_SAFE_INTEGER : (kind.count ?? 0);
  const [main] = kinds.toSorted((a, b) => rank(b) - rank(a));
  return main ? [main, ...kinds.filter((kind) => kind !== main)] : [];
}

/** Models of one name are told apart by something that the first of them lacks, as in “Spearman (Banner)”. */
function nameAmong(kind: ModelKind, kinds: readonly ModelKind[]): string {
  const first = kinds.find(({ name }) => name === kind.name);
  const extra = kind.options.find((option) => !first?.options.some(({ name }) => name === option.name));
  return extra ? `${kind.name} (${extra.name})` : kind.name;
}

/** A file's entry has at most so many models. */
function inLots(card: Card): Card[] {
  const { models } = OPEN_LIMITS;
  return Array.from({ length: Math.ceil(card.count / models) }, (_, lot) => ({
    ...card,
    count: Math.min(models, card.count - lot * models),
  }));
}

/** Undefined if the list states both the models' base and their number, and is not text. */
function questionOn(
  kind: ModelKind,
  unit: ListUnit,
  list: ArmyList,
  ranked: boolean,
  guess: Guess,
): Question | undefined {
  const { base, reason, count } = guess;
  const asksCount = (kind.count === null || list.isText) && !unit.isTerrain;
  if (!reason && !asksCount) return undefined;
  // Two models of one name may differ in their mounts, and so in their bases.
  const key = [list.game ?? '', kind.name, reason ?? ''].map(keyOf).join('/');
  // Units of one name differ in number if they differ in price, unless the name has their size.
  const price =
    asksCount && !ranked && !kind.mayBeGear && unit.points !== null ? ` (${unit.points} points)` : '';
  const isRead = kind.count !== null;
  return {
    name: kind.name + price,
    ...(reason && { base: { key, guess: base, reason } }),
    ...(asksCount && {
      count: { key: `${key}${price}/${count}`, guess: count, isRead, least: kind.mayBeGear ? 0 : 1 },
    }),
  };
}

/** The unit's own card also has what belongs to the whole unit. */
function mainLines(kind: ModelKind, unit: ListUnit, longStats: readonly CardLine[]): CardLine[] {
  const keywords = unit.keywords.filter((word) => !kind.rules.some(({ name }) => name === word));
  return [
    ...(unit.kinds.length > 1 && kind.name !== unit.name ? [lineOf(kind.name)] : []),
    ...longStats,
    ...linesOf([kind, unit]),
    ...(keywords.length > 0 ? [lineOf('Keywords', keywords.join(', '))] : []),
  ];
}

export function cardsOf(list: ArmyList, answers: Answers): { cards: Card[]; questions: Question[] } {
  const questions: Question[] = [];
  const ranked = isRanked(list);
  const cards = list.units.flatMap((unit) =>
    inOrder(unit).flatMap((kind, index, kinds) => {
      const guess = guessFor(kind, unit, list, ranked);
      const question = questionOn(kind, unit, list, ranked, guess);
      if (question) questions.push(question);
      const profile = (ranked && kinds.length === 1 && profileInPlay(unit)) || kind.profile;
      const { stats, lines } = splitStats(profile);
      const isMain = index === 0;
      const name = isMain ? unit.name : nameAmong(kind, kinds);
      const nameInFull = fileName(name) === name ? [] : [lineOf(name)];
      return inLots({
        unit,
        name,
        count: (question?.count && answers.counts?.[question.count.key]) ?? guess.count,
        files: guess.files,
        base: (question?.base && answers.bases?.[question.base.key]) || guess.base,
        stats,
        lines: [...nameInFull, ...(isMain ? mainLines(kind, unit, lines) : [...lines, ...linesOf([kind])])],
      });
    }),
  );
  return { cards, questions: distinct(questions, ({ base, count }) => `${base?.key} ${count?.key}`) };
}
