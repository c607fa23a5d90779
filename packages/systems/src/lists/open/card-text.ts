// Writes what a list says of some models as a card's stats and text.
import { sum } from '../../common/sum.ts';
import { OPEN_LIMITS } from '../../open/state.ts';
import { distinct } from '../groups.ts';
import {
  type Described,
  type Equipped,
  type ListProfile,
  type Option,
  type Stat,
  withOptions,
} from '../list.ts';
import { isBlank, keyOf, oneLine, shortened } from '../words.ts';

/** A line of a card. Where there is no room, its `explanation` is what goes first. */
export interface CardLine {
  readonly name: string;
  readonly explanation: string;
}

export function lineOf(name: string, explanation = ''): CardLine {
  return { name, explanation };
}

function fitsAsStat({ name, value }: Stat): boolean {
  return name !== '' && name.length <= OPEN_LIMITS.statName && oneLine(value).length <= OPEN_LIMITS.statValue;
}

/** Those that are too long for a stat go in the text. */
export function splitStats(profile: ListProfile | undefined): { stats: Stat[]; lines: CardLine[] } {
  const all = (profile?.stats ?? []).filter(({ value }) => value !== '');
  const stats = all.filter(fitsAsStat).slice(0, OPEN_LIMITS.stats);
  return {
    stats: stats.map(({ name, value }) => ({ name, value: oneLine(value) })),
    lines: all.filter((stat) => !stats.includes(stat)).map(({ name, value }) => lineOf(name, value)),
  };
}

function profileLine({ name, stats }: ListProfile): CardLine {
  const given = stats.filter(({ value }) => !isBlank(value));
  const [only] = given;
  if (only && given.length === 1 && !fitsAsStat(only)) return lineOf(name, only.value);
  const isProse = !given.every(fitsAsStat);
  const parts = given.map((stat) => `${stat.name}${isProse ? ':' : ''} ${stat.value}`);
  return lineOf(name, parts.join(' · '));
}

function labelOf({ name, count }: Option): string {
  return count > 1 ? `${count}× ${name}` : name;
}

function explained(parts: readonly Described[]): CardLine[] {
  return parts.flatMap(({ profiles, rules }) => [
    ...profiles.map(profileLine),
    ...rules.map(({ name, text }) => lineOf(name, text)),
  ]);
}

/** First what was chosen, then the rules that are only named, and then each profile and each rule's text. */
export function linesOf(holders: readonly Equipped[]): CardLine[] {
  const options = holders.flatMap(({ options }) => options);
  const lines = distinct(explained(holders.flatMap(withOptions)), ({ name, explanation }) =>
    keyOf(name + explanation),
  );
  const said = new Set(
    [...options, ...lines.filter(({ explanation }) => explanation)].map(({ name }) => name),
  );
  const named = lines
    .filter(({ name, explanation }) => !explanation && !said.has(name))
    .map(({ name }) => name);
  return [
    ...[options.map(labelOf), named]
      .filter((names) => names.length > 0)
      .map((names) => lineOf(names.join(', '))),
    ...lines.filter(({ explanation }) => explanation),
  ];
}

/** A longer explanation has an empty line above it. */
const PARAGRAPH = 100;

function textOf({ name, explanation }: CardLine, longest: number): string {
  if (!explanation || longest === 0) return name;
  return `${explanation.length > PARAGRAPH ? '\n' : ''}${name}: ${shortened(explanation.replace(/\s*\n\s*/g, ' '), longest)}`;
}

/** As it is counted against a force's limit, with its quotes escaped. */
function lengthOf(text: string): number {
  return JSON.stringify(text).length;
}

/** An explanation is cut to each of these lengths in turn, until the card fits. */
const CUTS = [Number.POSITIVE_INFINITY, 600, 400, 250, 160, 100, 0];

/** `cut` names the lines that are not there in full. */
export function fitted(lines: readonly CardLine[], room: number): { text: string; cut: string[] } {
  const joined = (longest: number): string =>
    lines
      .map((line) => textOf(line, longest))
      .join('\n')
      .trim();
  const longest = CUTS.find((each) => lengthOf(joined(each)) <= room);
  if (longest === undefined) {
    const text = shortened(joined(0).replace(/["\\]/g, '″'), Math.max(1, room - lines.length - 2));
    return { text, cut: lines.map(({ name }) => name) };
  }
  const cut = lines.filter((line) => textOf(line, longest) !== textOf(line, Number.POSITIVE_INFINITY));
  return { text: joined(longest), cut: cut.map(({ name }) => name) };
}

/** The most that one card may have, so that all of them together take no more than `budget`. */
export function roomFor(cards: readonly (readonly CardLine[])[], budget: number): number {
  const needs = cards
    .map((lines) => 2 + sum(lines, (line) => lengthOf(textOf(line, Number.POSITIVE_INFINITY))))
    .map((need) => Math.min(need, OPEN_LIMITS.textLength))
    .sort((a, b) => a - b);
  let left = budget;
  for (const [index, need] of needs.entries()) {
    const share = Math.floor(left / (needs.length - index));
    if (need > share) return share;
    left -= need;
  }
  return OPEN_LIMITS.textLength;
}
