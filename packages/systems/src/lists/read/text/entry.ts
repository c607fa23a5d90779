// One unit of a list in text: its line, and the lines under it.
import { sum } from '../../../common/sum.ts';
import { refuseTooManyAlike } from '../../limits.ts';
import { BARE, type ListUnit, plainOption } from '../../list.ts';
import { oneLine, splitList, stemsOf } from '../../words.ts';
import { type Line, type PricedLine, trimmed } from './line.ts';

const COUNT_BEFORE = /^(\d{1,3}) ?[x×]? (?=\p{L})/iu;
const COUNT_AFTER = /[([](\d{1,3})(?: models?)?[)\]]| [x×] ?(\d{1,3})$/i;
/** As Army Forge writes them. */
const QUALITY_AND_DEFENSE = / Q(\d\+) D(\d\+)/;

export interface Entry {
  readonly line: PricedLine;
  readonly details: readonly PricedLine[];
  readonly isTerrain: boolean;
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
    const count = COUNT_BEFORE.exec(label)?.[1];
    const hasGear = (lines[index + 1]?.level ?? 0) > level && count !== undefined;
    const stems = stemsOf(label.replace(COUNT_BEFORE, '').split(' (', 1)[0] ?? '');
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
  return models.length > 0 ? sum(models, ({ count = 1 }) => Number(count)) : null;
}

/** More than one if the line is “2x Spearmen [10]”. */
export function unitsOf({ line, details, isTerrain }: Entry, addsOptions: boolean): ListUnit[] {
  const [label, inline] = partsOf(line);
  const [before, after] = [COUNT_BEFORE.exec(label)?.[1], COUNT_AFTER.exec(label)?.slice(1).find(Boolean)];
  const [, quality, defense] = QUALITY_AND_DEFENSE.exec(label) ?? [];
  const name =
    trimmed(
      oneLine(label.replace(COUNT_BEFORE, '').replace(COUNT_AFTER, '').replace(QUALITY_AND_DEFENSE, '')),
    ) || 'Unit';
  const listed = splitList(inline);
  const stated = after ?? before;
  const count =
    stated === undefined
      ? (listedModels(name, details) ??
        listedModels(
          name,
          listed.map((text) => ({ text, level: 0 })),
        ))
      : Number(stated);
  const options = [
    ...listed.map((text) => plainOption(text)),
    ...details.map(({ text, price }) => plainOption(text, price?.points)),
  ];
  const stats = quality &&
    defense && [
      { name: 'Quality', value: quality },
      { name: 'Defense', value: defense },
    ];
  const unit: ListUnit = {
    ...BARE,
    name,
    points: line.price ? line.price.points + (addsOptions ? sum(options, ({ points }) => points) : 0) : null,
    keywords: [],
    kinds: [{ ...BARE, name, count, options, profile: stats ? { name, type: 'Unit', stats } : undefined }],
    isTerrain,
  };
  const copies = before && after ? Number(before) : 1;
  refuseTooManyAlike(copies);
  return Array.from({ length: copies }, () => ({
    ...unit,
  }));
}
