// Sorts the lines of a list in text into its title, its units and the rest.
import { sum } from '../../../common/sum.ts';
import { isAside, TERRAIN } from './asides.ts';
import type { Entry } from './entry.ts';
import { type PricedLine, trimmed } from './line.ts';
import { LEAST_GAME } from './prices.ts';

const COUNTED = /^\d{1,3} ?[x×]? \p{L}/iu;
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
  if (!first.price) return !COUNTED.test(first.text) && !isAside(first) && !TERRAIN.test(first.text);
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

/** Each unit's line with those under it, and the lines that belong to no unit. */
export function entriesOf(
  lines: readonly PricedLine[],
  total: number | null,
): { entries: Entry[]; rest: PricedLine[] } {
  const candidates = lines.filter(({ isHeading }) => !isHeading);
  const all = candidates.filter(isPricedUnit);
  // A line that costs as much as the whole list gives the size of the game.
  const priced = all.filter(
    ({ price }) => all.length === 1 || total === null || (price?.points ?? 0) < total,
  );
  const starts = priced.length > 0 ? priced : candidates.filter(({ text }) => COUNTED.test(text));
  const [isStart, level] = [new Set(starts), levelOfUnits(starts)];
  const entries: (Entry & { details: PricedLine[] })[] = [];
  const rest: PricedLine[] = [];
  let [open, isTerrain]: [PricedLine[] | undefined, boolean] = [undefined, false];
  for (const line of lines) {
    const isPlain = !line.isHeading && !isAside(line);
    if (line.isAfterGap && open) isTerrain = false;
    if (TERRAIN.test(trimmed(line.price?.before ?? line.text))) [open, isTerrain] = [undefined, true];
    else if (isPlain && line.level <= level && (isStart.has(line) || isTerrain)) {
      open = [];
      entries.push({ line, details: open, isTerrain });
    } else if (isPlain && open && (line.level > level || !line.isAfterGap)) open.push(line);
    else {
      [open, isTerrain] = [undefined, false];
      rest.push(line);
    }
  }
  return { entries, rest };
}
