// One unit of a list in text: its line, and the lines under it.
import { sum } from '../../../common/sum.ts';
import { refuseTooManyAlike } from '../../limits.ts';
import { BARE, type ListUnit, type ModelKind, plainOption } from '../../list.ts';
import { splitList, stemsOf } from '../../words.ts';
import { labelIn, startsWithCount } from './label.ts';
import { type Line, type PricedLine, trimmed } from './line.ts';

/** As Army Forge writes them. */
export const QUALITY_AND_DEFENSE = / Q(\d\+) D(\d\+)/;

export interface Entry {
  readonly line: PricedLine;
  readonly details: readonly PricedLine[];
  readonly isTerrain: boolean;
}

/** What a unit's price is for. Lists differ, and only the total tells. */
export interface Pricing {
  /** The points of its options come on top. */
  readonly addsOptions: boolean;
  /** The price of “2x Spearmen [10]” is for both units, and not for each. */
  readonly isShared: boolean;
}

/** Its name, and the options that follow on the same line. A tournament's list may number it first, as “Char1:”. */
function partsOf({ text, price }: PricedLine): [name: string, options: string] {
  if (price?.before) return [price.before.replace(/^\p{L}+ ?\d+ ?: /u, ''), price.after];
  const rest = price?.after ?? text;
  const gap = /[–—:]| - /.exec(rest);
  return gap ? [rest.slice(0, gap.index), trimmed(rest.slice(gap.index))] : [rest, ''];
}

/**
 * The models that are listed under a unit, as “1x Sergeant” and “9x Trooper”. Weapons and a “1x Champion” are listed in
 * the same way, so a line counts only if it has gear under it, or if one of them is named as the unit is.
 */
function listedModels(name: string, lines: readonly Pick<Line, 'text' | 'level'>[]): number | null {
  const words = stemsOf(name);
  const level = lines[0]?.level;
  const items = lines.flatMap((line, index) => {
    if (line.level !== level) return [];
    const [label = '', gear] = line.text.split(/: | with | w\/| \[/i);
    const count = startsWithCount(label) ? labelIn(label).models : undefined;
    const hasGear = (lines[index + 1]?.level ?? 0) > level && count !== undefined;
    const stems = stemsOf(labelIn(label.split(' (', 1)[0] ?? '').name);
    return [{ stems, count, hasGear, isArmed: gear !== undefined }];
  });
  const anchors = items.flatMap(({ stems, count }) =>
    count && words.includes(stems.at(-1) ?? '') ? stems.slice(-1) : [],
  );
  const models = items.filter(
    ({ stems, count, hasGear, isArmed }) =>
      hasGear ||
      (anchors.length > 0 && count !== undefined && isArmed) ||
      (stems.some((stem) => anchors.includes(stem)) && (count !== undefined || isArmed)),
  );
  return models.length > 0 ? sum(models, ({ count = 1 }) => count) : null;
}

/** The lines under a unit that have a number and a price of their own, as “6x Orc (54 points)”. They may be models or gear. */
export function countedLines({ details }: Entry): PricedLine[] {
  return details.filter(
    ({ text, level, price }) =>
      level === details[0]?.level && price && !price.isExtra && startsWithCount(text),
  );
}

/** A lone model's counted lines are taken for the warriors that it leads, if they are paid for apart from it. */
function followersOf(entry: Entry, models: number | undefined, { addsOptions }: Pricing): ModelKind[] {
  if (!addsOptions || (models ?? 1) > 1) return [];
  const labels = countedLines(entry).map((line) => labelIn(partsOf(line)[0]));
  if (labels.every(({ models }) => models === 1)) return [];
  return labels.map(({ name, models = 1, copies }) => ({
    ...BARE,
    name,
    count: models * copies,
    mayBeGear: true,
  }));
}

/** More than one if the line is “2x Spearmen [10]”. */
export function unitsOf(entry: Entry, pricing: Pricing): ListUnit[] {
  const { line, details, isTerrain } = entry;
  const [label, inline] = partsOf(line);
  const [, quality, defense] = QUALITY_AND_DEFENSE.exec(label) ?? [];
  const { name, models, copies, isPricedTogether } = labelIn(label.replace(QUALITY_AND_DEFENSE, ''));
  refuseTooManyAlike(copies);
  const listed = splitList(inline);
  const followers = followersOf(entry, models, pricing);
  const inlineLines = listed.map((text) => ({ text, level: 0 }));
  const count =
    followers.length > 0 ? 1 : (models ?? listedModels(name, details) ?? listedModels(name, inlineLines));
  const options = [
    ...listed.map((text) => plainOption(text)),
    ...details.map(({ text, price }) => plainOption(text, price?.points)),
  ];
  const stats = quality &&
    defense && [
      { name: 'Quality', value: quality },
      { name: 'Defense', value: defense },
    ];
  const profile = stats ? { name, type: 'Unit', stats } : undefined;
  const extra = pricing.addsOptions ? sum(options, ({ points }) => points) : 0;
  const unit: ListUnit = {
    ...BARE,
    name,
    points: line.price
      ? line.price.points / (pricing.isShared || isPricedTogether ? copies : 1) + extra
      : null,
    keywords: [],
    kinds: [{ ...BARE, name, count, options, profile }, ...followers],
    isTerrain,
  };
  return Array.from({ length: copies }, () => ({ ...unit }));
}
