// One line of a list in text, taken apart.
import { oneLine } from '../../words.ts';

/** With any mark between its thousands. */
export const NUMBER = String.raw`\d{1,2}[,.' ]\d{3}(?!\d)|\d{1,5}(?:\.\d{1,2})?`;
const UNITS = '(?:pts?|points?|punkte?|pkte?|punt(?:os|i|en)|pontos|ptos|caps)\\b\\.?';
/** A bracket with points among its costs, as in “[4 PL, 75pts]” or “(1930/2000 pts)”, or points with no bracket. */
const NAMED_PRICES = [
  new RegExp(
    String.raw`[([](?:[^()[\]]{0,40}?[ (+])??(${NUMBER})(?: ?/ ?[\d,.]+)? ?${UNITS}[^()[\]]{0,40}[)\]]`,
    'i',
  ),
  new RegExp(
    String.raw`(?:^|[ |+])(\d{1,2}[,.']\d{3}|\d{1,5}(?:\.\d{1,2})?)(?: ?/ ?[\d,.]+)? ?${UNITS}(?! limit)`,
    'i',
  ),
];
/** “[115]” unless a size follows it, “235, Name”, “2x 235, Name”, and “(200)” unless a price follows it. */
const BARE_PRICES = [
  new RegExp(String.raw`\[\+?(${NUMBER})\](?!.*[([]\d+[)\]]$)`),
  /^(?:\d{1,2} ?[x×] )?(\d{1,4}) ?[,:;–—-] (?=\S)/,
  new RegExp(String.raw`\(\+?(${NUMBER})\)(?=$|:| [–—-] )(?![ :–—-]+\d+$)`),
];
const TRAILING_PRICE = /(?:[,;:=]| )(\d{2,4})$/;
/** A longer line is prose. */
const LONGEST_WITH_BARE_PRICE = 400;
/** The dots that lead the eye from a name to its price. */
const LEADER = /([^\s._…]) ?(?:[._…]{2,}|…) ?(?=[([]?\d)/g;
const BULLET = /^((?:[-–—*•◦▪·.>] ?)+|\+ |\+(?=\p{L})|\d{1,2}[.)] )/u;
/** One plus is a bullet, except in BattleScribe's “+ Troops +” and New Recruit's “+ FACTION: Name”. */
const HEADING = /^([#=]|\+\+|\+.*\D\+$|\+ [A-Z ]+:|-{2,}.*\p{L}.*-{2,}$)/u;

export interface Line {
  /** Without its bullet or its decoration. */
  readonly text: string;
  /** How far it is set in, by spaces and by bullets. */
  readonly level: number;
  readonly isHeading: boolean;
  readonly isAfterGap: boolean;
}

export interface Price {
  readonly points: number;
  /** As in “+10 pts”, which is never a unit's price. */
  readonly isExtra: boolean;
  readonly before: string;
  readonly after: string;
}

export interface PricedLine extends Line {
  readonly price: Price | undefined;
}

export function numberFrom(text: string): number {
  return Number(text.replace(/[,.' ](?=\d{3}$)/, ''));
}

/** Without the punctuation that set it off from its neighbours. */
export function trimmed(text: string): string {
  return text.replace(/^[ ,;:|=–—-]+|[ ,;:|=–—-]{1,20}$/g, '');
}

/** As a forum or a chat marks it. */
export function withoutEmphasis(text: string): string {
  return text.replace(/\*\*|\[\/?[biu]\]/gi, '');
}

export function linesOf(text: string): Line[] {
  const all = text.split('\n');
  return all.flatMap((raw, index): Line[] => {
    // A spreadsheet puts quotes round a cell.
    const whole = oneLine(withoutEmphasis(raw))
      .replace(/^"([^"]*)"/, '$1')
      .replace(LEADER, '$1 ');
    if (!/[\p{L}\p{N}]/u.test(whole)) return [];
    const isHeading = HEADING.test(whole);
    const bullet = isHeading ? '' : (BULLET.exec(whole)?.[0] ?? '');
    const text = isHeading
      ? whole.replace(/^[+#= -]+|[+#= -]{1,80}$/g, '')
      : whole.slice(bullet.length).trim();
    const level =
      raw.length - raw.trimStart().length + (/\d/.test(bullet) ? 0 : bullet.replaceAll(' ', '').length);
    return [{ text, level, isHeading, isAfterGap: !all[index - 1]?.trim() }];
  });
}

function priceBy(patterns: readonly RegExp[], text: string): Price | undefined {
  const match = patterns.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!match) return undefined;
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)].map(
    trimmed,
  );
  // In “2x 235, Name”, the number of units belongs with the name.
  const copies = /^\d+ ?[x×] /.exec(match[0])?.[0];
  return {
    points: numberFrom(match[1] ?? ''),
    isExtra: /\+\d/.test(match[0]),
    before: before ?? '',
    after: copies && after ? `${copies}${after}` : (after ?? ''),
  };
}

/** One that says that it is points. */
export function namedPrice(text: string): Price | undefined {
  return priceBy(NAMED_PRICES, text);
}

export function barePrice(text: string): Price | undefined {
  return text.length > LONGEST_WITH_BARE_PRICE ? undefined : priceBy(BARE_PRICES, text);
}

/** As in “Spearmen 120”. Any line may end in a number, so this is the least sure. */
export function trailingPrice(text: string): Price | undefined {
  return /\/ ?\d+$/.test(text) ? undefined : priceBy([TRAILING_PRICE], text);
}
