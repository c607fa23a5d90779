// Which of the numbers in a list in text are prices.
import { isAside } from './asides.ts';
import { barePrice, type Line, namedPrice, type PricedLine, trailingPrice } from './line.ts';

/** From the surest to the least sure. */
const STYLES = [namedPrice, barePrice, trailingPrice];
/** A less sure style is the list's own only if it is this many times as common as the surer ones. */
const PREVAILS = 3;
/** Few units cost as much as a usual game. */
export const LEAST_GAME = 1000;
/** A smaller number is more likely a spell's dice, or the value of a rule. */
const LEAST_ODD_PRICE = 15;
const LONE_PRICE = /^(\d{1,3}) ?(?:pts|points)$/i;

/** Puts “100 pts” on the line of the name above it, if a list does that more than once. Once, it is the total. */
export function withLonePricesJoined(lines: readonly Line[]): readonly Line[] {
  const pricesLineAbove = (index: number): boolean => {
    const [above, line] = [lines[index - 1], lines[index]];
    if (!above || !line || line.isAfterGap || !LONE_PRICE.test(line.text)) return false;
    return !above.isHeading && !namedPrice(above.text);
  };
  const figures = new Set(lines.filter((_, index) => pricesLineAbove(index)).map(({ text }) => text));
  if (figures.size < 2) return lines;
  return lines.flatMap((line, index) => {
    if (pricesLineAbove(index)) return [];
    return pricesLineAbove(index + 1) ? { ...line, text: `${line.text} (${lines[index + 1]?.text})` } : line;
  });
}

/** Most lists write their prices in one style, and a number in a less sure style is then something else. */
export function withUsualPrices(lines: readonly Line[]): PricedLine[] {
  const found = lines.map((line) => (isAside(line) ? [] : STYLES.map((style) => style(line.text))));
  const body = found.filter((_, index) => index > 0 && !lines[index]?.isHeading);
  const [named = 0, bare = 0, trailing = 0] = STYLES.map(
    (_, style) => body.filter((prices) => prices.findIndex(Boolean) === style).length,
  );
  const isUsual = [
    true,
    named === 0 || bare > PREVAILS * named,
    named + bare === 0 || trailing > PREVAILS * (named + bare),
  ];
  return lines.map((line, index) => ({
    ...line,
    price: found[index]?.find((price, style) => price && isUsual[style]),
  }));
}

/** A list that is typed by hand may mix styles. This gives a price to every line with a number that could be one. */
export function withOddPrices(lines: readonly PricedLine[]): PricedLine[] {
  return lines.map((line, index) => {
    if (line.price || line.isHeading || isAside(line)) return line;
    // A title often ends in a number, and so does a line such as “Data: 223”.
    const mayTrail = index > 0 && !line.text.includes('|');
    const price = barePrice(line.text) ?? (mayTrail ? trailingPrice(line.text) : undefined);
    return price && price.points >= LEAST_ODD_PRICE && price.points < LEAST_GAME ? { ...line, price } : line;
  });
}
