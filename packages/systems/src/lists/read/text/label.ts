// The name of a unit in a list in text, and the numbers that are written round it.
import { oneLine } from '../../words.ts';
import { trimmed } from './line.ts';

/** A number before one of these is part of a name, as in “25 pdr Howitzer”. */
const MEASURE = String.raw`(?:pdr|pounder|lb|[cm]m|inch|in|ton|cal|cwt)s?\b`;
/** “10 Spearmen”, “10x Spearmen” and “2 x 10 Spearmen”. */
const COUNT_BEFORE = new RegExp(
  String.raw`^(\d{1,3})(?:( ?[x×])(?: |(?=\d+ ))(?=[\p{L}\d])| (?=\p{L})(?!${MEASURE}))`,
  'iu',
);
const MODELS = '(?:models?|men|figures?|figs|miniatures?|minis)';
/** “Spearmen (10)”, “Spearmen x10” and “Spearmen, 10 men”. */
const COUNT_AFTER = new RegExp(
  String.raw`[([](\d{1,3})(?: ${MODELS})?[)\]]| [x×] ?(\d{1,3})$|,? (\d{1,3}) ${MODELS}(?=,|$)`,
  'i',
);
/** With it, the line's price is for all that the line lists. */
const UNIT_PRICE = / (?:@ ?\d+(?: each)?|at \d+ each)$/i;

export interface Label {
  readonly name: string;
  readonly models: number | undefined;
  /** How many such units there are. */
  readonly copies: number;
  readonly isPricedTogether: boolean;
}

export function startsWithCount(text: string): boolean {
  return COUNT_BEFORE.test(text);
}

export function labelIn(text: string): Label {
  const [lead = '', first, times] = COUNT_BEFORE.exec(text) ?? [];
  const rest = text.slice(lead.length).replace(UNIT_PRICE, '');
  const [found = '', ...figures] = COUNT_AFTER.exec(rest) ?? (times ? COUNT_BEFORE.exec(rest) : null) ?? [];
  const second = figures.find(Boolean);
  // With no “x” after it, a first number is part of the name if there is a second.
  const name = trimmed(oneLine((second && !times ? lead : '') + rest.replace(found, '')));
  const models = second ?? first;
  return {
    name: name || 'Unit',
    models: models === undefined ? undefined : Number(models),
    copies: second && times ? Number(first) : 1,
    isPricedTogether: UNIT_PRICE.test(text),
  };
}
