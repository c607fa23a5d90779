// A list with a line for each unit, and its options under it or after it. Most builders write text so, and most people.
import { sum } from '../../../common/sum.ts';
import { type ArmyList, plainOption, type Remark } from '../../list.ts';
import { isSetting, totalIn } from './asides.ts';
import { type Entry, unitsOf } from './entry.ts';
import { type Line, linesOf, type PricedLine } from './line.ts';
import { withLonePricesJoined, withOddPrices, withUsualPrices } from './prices.ts';
import { entriesOf, isTitle } from './sorting.ts';

/** One way to understand a list's lines. */
interface Reading {
  readonly title: PricedLine | undefined;
  readonly total: number | null;
  readonly entries: readonly Entry[];
  readonly rest: readonly PricedLine[];
  /** The points of all the options. */
  readonly extra: number;
  /** The options' points come on top of their units'. */
  readonly addsOptions: boolean;
  readonly points: number;
}

function readingOf(lines: readonly PricedLine[], stated: number | undefined): Reading {
  const title = isTitle(lines) ? lines[0] : undefined;
  const total = stated ?? title?.price?.points ?? null;
  const { entries, rest } = entriesOf(lines.slice(title ? 1 : 0), total);
  const bare = sum(entries, (entry) => sum(unitsOf(entry, false), ({ points }) => points ?? 0));
  const extra = sum(entries, ({ details }) => sum(details, ({ price }) => price?.points ?? 0));
  // Some lists price a unit with its options, and some without. Only the total tells which.
  const addsOptions = total !== null && Math.abs(total - bare - extra) < Math.abs(total - bare);
  return { title, total, entries, rest, extra, addsOptions, points: bare + (addsOptions ? extra : 0) };
}

/** Prices in an odd style count, unless they would lose a unit or be no nearer to the list's total. */
function isBetter(mixed: Reading, usual: Reading): boolean {
  if (mixed.entries.length < usual.entries.length) return false;
  const { total } = usual;
  return total === null || Math.abs(total - mixed.points) < Math.abs(total - usual.points);
}

function quoted(lines: readonly Line[]): string {
  return lines.map(({ text }) => `“${text}”`).join(', ');
}

function remarksOn(
  { extra, total }: Reading,
  oddlyPriced: readonly Line[],
  skipped: readonly Line[],
): Remark[] {
  const remarks: Remark[] = [];
  if (oddlyPriced.length > 0)
    remarks.push({
      kind: 'guessed',
      text: `These lines are taken to be units, with their points: ${quoted(oddlyPriced)}.`,
    });
  if (extra > 0 && total === null)
    remarks.push({ kind: 'guessed', text: 'Each unit’s points are taken to include those of its options.' });
  if (skipped.length > 0)
    remarks.push({ kind: 'left-out', text: `These lines are not units: ${quoted(skipped)}.` });
  return remarks;
}

export function readOutline(text: string): ArmyList {
  const all = withLonePricesJoined(linesOf(text));
  const totals = all.filter((line) => totalIn(line) !== undefined);
  const stated = totals.map(totalIn).at(-1);
  const lines = withUsualPrices(all.filter((line) => totalIn(line) === undefined));
  const [usual, mixed] = [readingOf(lines, stated), readingOf(withOddPrices(lines), stated)];
  const reading = isBetter(mixed, usual) ? mixed : usual;
  const { title, total, entries, rest, addsOptions } = reading;

  const usualLines = new Set(lines);
  const oddlyPriced = entries.map(({ line }) => line).filter((line) => !usualLines.has(line));
  const skipped = [
    ...rest.filter((line) => !isSetting(line)),
    ...totals.filter((line) => totalIn(line) !== total),
  ];
  return {
    name: (title?.price ? title.price.before || title.price.after : title?.text) || null,
    game: null,
    format: 'a list in text',
    total,
    units: entries.flatMap((entry) => unitsOf(entry, addsOptions)),
    options: rest.filter(isSetting).map((line) => plainOption(line.text)),
    remarks: remarksOn(reading, oddlyPriced, skipped),
  };
}
