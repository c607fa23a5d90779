// Sorts the lines of a list in text into its title, its units and the rest.
import { sum } from '../../../common/sum.ts';
import { isAside, isSetting, TERRAIN } from './asides.ts';
import { type Entry, QUALITY_AND_DEFENSE } from './entry.ts';
import { startsWithCount } from './label.ts';
import { type PricedLine, trimmed } from './line.ts';
import { LEAST_GAME } from './prices.ts';

/** Games are played to round sizes. */
const GAME_STEP = 250;

function isPricedUnit({ price, isHeading }: PricedLine): boolean {
  return price !== undefined && !price.isExtra && !isHeading;
}

function levelOfUnits(lines: readonly PricedLine[]): number {
  return lines.reduce((least, { level }) => Math.min(least, level), Number.POSITIVE_INFINITY);
}

/** The first line names the list, unless it is a unit. A price on it is the total only if it could be. */
export function isTitle([first, ...rest]: readonly PricedLine[]): boolean {
  if (!first) return false;
  if (first.isHeading) return true;
  if (!first.price) return !startsWithCount(first.text) && !isAside(first) && !TERRAIN.test(first.text);
  const { points } = first.price;
  const [next] = rest;
  const isSetOff = !!next && (next.isHeading || (!next.price && next.level <= first.level));
  // The size of the game may follow a title, in round figures.
  const isSize = ({ price }: PricedLine, index: number): boolean =>
    isSetOff && index === 0 && !!price && price.points >= points && price.points % GAME_STEP === 0;
  const priced = rest.filter(isPricedUnit).filter((line, index) => !isSize(line, index));
  const level = levelOfUnits(priced);
  const units = priced.filter((line) => line.level === level);
  const share = points / sum(units, ({ price }) => price?.points ?? 0);
  if (units.length === 0) return false;
  if (points >= LEAST_GAME && points % GAME_STEP === 0 && share >= 1) return true;
  if (isSetOff && (next.isHeading || next.isAfterGap)) return share >= 0.75;
  if (share === 1) return units.length > 1 || !!next?.isAfterGap;
  return (isSetOff || units.length > 2) && share > 1 && share <= 1.15;
}

/** A last line such as “Sum: 500” is the total in any language, if the units above it come to that. */
export function closingTotal(lines: readonly PricedLine[]): number | undefined {
  const { text = '', price } = lines.at(-1) ?? {};
  const units = lines.filter(
    (line) => isPricedUnit(line) && (line.price?.points ?? 0) < (price?.points ?? 0),
  );
  const isLabelled = (line: { text: string }): boolean => /^[^\d:]+: ?\d/.test(line.text);
  const isSum = units.length > 1 && sum(units, (line) => line.price?.points ?? 0) === price?.points;
  return isSum && isLabelled({ text }) && !units.some(isLabelled) ? price?.points : undefined;
}

/** A line that is not set in under a unit may be a unit that was not understood, so it needs a sign of being an option. */
function isOptionOf(unit: PricedLine, line: PricedLine): boolean {
  if (line.isAfterGap) return false;
  // Army Forge puts a unit's weapons on the next line.
  if (QUALITY_AND_DEFENSE.test(unit.text)) return true;
  return line.level === unit.level && (!!line.price?.isExtra || isSetting(line) || /^with /i.test(line.text));
}

/**
 * A line that costs as much as the whole list gives the size of the game. It is the list's only unit, though, if the
 * other prices are set in under it and come to less than half of it, as options would.
 */
function withoutGameSize(lines: readonly PricedLine[], total: number | null): readonly PricedLine[] {
  if (lines.length === 1 || total === null) return lines;
  const cheaper = lines.filter(({ price }) => (price?.points ?? 0) < total);
  const whole = lines.findLast(({ price }) => price?.points === total);
  const areOptions =
    whole &&
    cheaper.length > 0 &&
    whole.level < levelOfUnits(cheaper) &&
    2 * sum(cheaper, ({ price }) => price?.points ?? 0) < total;
  return areOptions ? [whole, ...cheaper] : cheaper;
}

/** Each unit's line with those under it, and the lines that belong to no unit. */
export function entriesOf(
  lines: readonly PricedLine[],
  total: number | null,
): { entries: Entry[]; rest: PricedLine[] } {
  const candidates = lines.filter(({ isHeading }) => !isHeading);
  const priced = withoutGameSize(candidates.filter(isPricedUnit), total);
  const starts = priced.length > 0 ? priced : candidates.filter(({ text }) => startsWithCount(text));
  const [isStart, level] = [new Set(starts), levelOfUnits(starts)];
  const entries: (Entry & { details: PricedLine[] })[] = [];
  const rest: PricedLine[] = [];
  let [open, isTerrain]: [(typeof entries)[number] | undefined, boolean] = [undefined, false];
  for (const line of lines) {
    const isPlain = !line.isHeading && !isAside(line);
    if (line.isAfterGap && open) isTerrain = false;
    if (TERRAIN.test(trimmed(line.price?.before ?? line.text))) [open, isTerrain] = [undefined, true];
    else if (isPlain && line.level <= level && (isStart.has(line) || isTerrain)) {
      open = { line, details: [], isTerrain };
      entries.push(open);
    } else if (open && !line.isHeading && (line.level > level || (isPlain && isOptionOf(open.line, line))))
      open.details.push(line);
    else {
      [open, isTerrain] = [undefined, false];
      rest.push(line);
    }
  }
  return { entries, rest };
}
