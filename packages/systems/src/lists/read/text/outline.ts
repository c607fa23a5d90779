// A list with a line for each unit, and its options under it or after it. Most builders write text so, and most people.
import { sum } from '../../../common/sum.ts';
import { refuseTooManyUnits } from '../../limits.ts';
import { type ArmyList, plainOption, type Remark } from '../../list.ts';
import { isAside, isSetting, modelsIn, totalIn } from './asides.ts';
import { countedLines, type Entry, type Pricing, QUALITY_AND_DEFENSE, unitsOf } from './entry.ts';
import { type Line, linesOf, type PricedLine } from './line.ts';
import { withLonePricesJoined, withOddPrices, withUsualPrices } from './prices.ts';
import { closingTotal, entriesOf, isTitle } from './sorting.ts';

/** The likeliest first. */
const PRICINGS: readonly [Pricing, ...Pricing[]] = [
  { addsOptions: false, isShared: false },
  { addsOptions: true, isShared: false },
  { addsOptions: false, isShared: true },
  { addsOptions: true, isShared: true },
];
const NAME_LABEL = /^(faction( keyword)?|army|list|(army |list )?name) ?: /i;

/** One way to understand a list's lines. */
interface Reading {
  readonly title: PricedLine | undefined;
  readonly total: number | null;
  readonly entries: readonly Entry[];
  readonly rest: readonly PricedLine[];
  readonly pricing: Pricing;
  readonly points: number;
}

function optionPoints({ details }: Entry): number {
  return sum(details, ({ price }) => price?.points ?? 0);
}

function pointsOf(entries: readonly Entry[], pricing: Pricing): number {
  return sum(entries, (entry) => sum(unitsOf(entry, pricing), ({ points }) => points ?? 0));
}

/** The one that comes nearest the total. With no total, a price includes the options unless some cost more than their unit. */
function pricingOf(entries: readonly Entry[], total: number | null): Pricing {
  if (total === null) {
    const addsOptions = entries.some((entry) => optionPoints(entry) > (entry.line.price?.points ?? Infinity));
    return { addsOptions, isShared: false };
  }
  const gap = (pricing: Pricing): number => Math.abs(total - pointsOf(entries, pricing));
  return PRICINGS.reduce((best, pricing) => (gap(pricing) < gap(best) ? pricing : best));
}

function readingOf(all: readonly PricedLine[], stated: number | undefined): Reading {
  const closing = stated === undefined ? closingTotal(all) : undefined;
  const lines = closing === undefined ? all : all.slice(0, -1);
  const title = isTitle(lines) ? lines[0] : undefined;
  const total = stated ?? closing ?? title?.price?.points ?? null;
  const { entries, rest } = entriesOf(lines.slice(title ? 1 : 0), total);
  refuseTooManyUnits(entries.length);
  const pricing = pricingOf(entries, total);
  return { title, total, entries, rest, pricing, points: pointsOf(entries, pricing) };
}

/** Prices in an odd style count, unless they would lose a unit or be no nearer to the list's total. */
function isBetter(mixed: Reading, usual: Reading): boolean {
  if (mixed.entries.length < usual.entries.length) return false;
  const { total } = usual;
  return total === null || Math.abs(total - mixed.points) < Math.abs(total - usual.points);
}

/** Nothing if there are no such lines. */
function remarkOn(lines: readonly Line[], kind: Remark['kind'], what: string): Remark[] {
  const quoted = lines.map(({ text }) => `“${text}”`).join(', ');
  return quoted ? [{ kind, text: `These lines ${what}: ${quoted}.` }] : [];
}

/** What was made of the lines that could be read in two ways. */
function guessesIn({ entries, total, pricing }: Reading): Remark[] {
  const read = entries.map((entry) => ({ entry, units: unitsOf(entry, pricing) }));
  const leaders = read.filter(({ units }) => units[0]?.kinds.some(({ mayBeGear }) => mayBeGear));
  const uncounted = read.filter(
    ({ units }) => (units[0]?.kinds[0]?.count ?? 1) === 1 && units[0]?.kinds.length === 1,
  );
  const notSetIn = entries.flatMap(({ line, details }) =>
    QUALITY_AND_DEFENSE.test(line.text) ? [] : details.filter(({ level }) => level <= line.level),
  );
  const repeated = read
    .filter(({ units }) => units.length > 1 && total === null)
    .map(({ entry }) => entry.line);
  const counted = (some: typeof read): Line[] => some.flatMap(({ entry }) => countedLines(entry));
  const text = `Each unit’s points are taken ${pricing.addsOptions ? 'not ' : ''}to include those of its options.`;
  return [
    ...remarkOn(counted(leaders), 'guessed', 'are taken to be models, and not gear'),
    ...remarkOn(counted(uncounted), 'guessed', 'are taken to be gear, and not models'),
    ...remarkOn(notSetIn, 'guessed', 'are taken to be options of the unit above them'),
    ...remarkOn(
      repeated,
      'guessed',
      'are taken to be several units, with no total to check their points against',
    ),
    ...(total === null && entries.some(optionPoints) ? [{ kind: 'guessed', text } as const] : []),
  ];
}

export function readOutline(text: string): ArmyList {
  const all = withLonePricesJoined(linesOf(text));
  const totals = all.filter((line) => totalIn(line) !== undefined);
  const stated = totals.map(totalIn).at(-1);
  const lines = withUsualPrices(all.filter((line) => totalIn(line) === undefined));
  const [usual, mixed] = [readingOf(lines, stated), readingOf(withOddPrices(lines), stated)];
  const reading = isBetter(mixed, usual) ? mixed : usual;
  const { title, total, entries, rest, pricing } = reading;

  const usualLines = new Set(lines);
  const oddlyPriced = entries.map(({ line }) => line).filter((line) => !usualLines.has(line));
  const skipped = [
    ...rest.filter((line) => !isSetting(line)),
    ...totals.filter((line) => totalIn(line) !== total),
  ];
  // Where several lines count models, each is of a part of the list.
  const [counting, ...alsoCounting] = [...(title ? [title] : []), ...totals, ...rest.filter(isAside)].filter(
    modelsIn,
  );
  const headcount = alsoCounting.length === 0 ? counting : undefined;
  const name = title?.price ? title.price.before || title.price.after : title?.text;
  return {
    name: name?.replace(NAME_LABEL, '') || null,
    game: null,
    format: 'a list in text',
    total,
    models: headcount && modelsIn(headcount),
    units: entries.flatMap((entry) => unitsOf(entry, pricing)),
    options: rest.filter(isSetting).map((line) => plainOption(line.text)),
    remarks: [
      ...remarkOn(oddlyPriced, 'guessed', 'are taken to be units, with their points'),
      ...guessesIn(reading),
      ...remarkOn(
        skipped.filter((line) => line !== headcount),
        'left-out',
        'were not read as units',
      ),
    ],
  };
}
