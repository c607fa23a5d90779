// The lines of a list in text that are about the list, and are no unit.
import { type Line, NUMBER, namedPrice, numberFrom } from './line.ts';

const TOTAL_LABEL =
  '(?:army |list |grand )?total(?: army| list)?(?: points| pts| cost)?|points|pts|gesamt(?:punkte)?|summe|somme|suma|totale|totaal';
/** “Total: 500”, “500 pts” with no name, and “Tidefolk 300 / 500”. */
const TOTALS = [
  `^(?:${TOTAL_LABEL})[ :=,;[(-]*(${NUMBER})`,
  String.raw`^(${NUMBER})(?: ?/ ?[\d,.]+)? ?(?:pts|points)?(?: total)?$`,
  String.raw`^[^\d:]{1,60} (\d{3,4}) ?/ ?\d{3,4}$`,
].map((source) => new RegExp(source, 'i'));

const ASIDES = [
  /^total\b/i,
  /^((created|exported|generated|made) (with|by)\b|https?:|(data |app )?version\b)/i,
  /^(app|allies|auxiliaries|drops|wounds|units|models|model count|unit strength|points? limit|reinforced units)\b ?:/i,
];

export const TERRAIN = /^(faction )?(terrain|scenery)( features?)?$/i;

export function totalIn({ text }: Line): number | undefined {
  const figure = TOTALS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  return figure === undefined ? undefined : (namedPrice(text)?.points ?? numberFrom(figure));
}

/** From “Models: 27” or “27 models”. */
export function modelsIn({ text }: Line): number | undefined {
  const figure = /\bmodel(?:s| count) ?: ?(\d+)|\b(\d+) models\b/i.exec(text)?.slice(1).find(Boolean);
  return figure === undefined ? undefined : Number(figure);
}

/** A figure about the list that is not its points, or the name of its builder. */
export function isAside({ text }: Line): boolean {
  return ASIDES.some((pattern) => pattern.test(text));
}

/** A choice for the whole army, such as “Doctrine: Night Raid”. With a number at either part's start, it may be a unit. */
export function isSetting(line: Line): boolean {
  return !line.isHeading && !isAside(line) && /^(?!\d).*\p{L}(: | - )[^\s\d]/u.test(line.text);
}
