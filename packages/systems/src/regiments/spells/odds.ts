import type { Odds } from '@sandtable/engine';
import { type Chances, chanceOf, gathered } from '../../common/chance.ts';
import { sum } from '../../common/sum.ts';
import { span } from '../fighting/attack-odds.ts';

/** Results at either end share a row until it has this chance, so that many dice do not make a long table. */
const RARE = 0.05;

/** How many results it takes, from the start of a list, to make a row. */
function rowAtStart(results: Chances<number>): number {
  let total = 0;
  const last = results.findIndex(([, chance]) => {
    total += chance;
    return total >= RARE;
  });
  return last < 0 ? results.length : last + 1;
}

/** The rows for an amount, the most first. `words` names a row by its amounts, such as "3" or "5–8". */
export function rowsOf(
  amounts: Chances<number>,
  words: (amount: string) => string,
  none: string,
): Odds['outcomes'] {
  const results = gathered(amounts)
    .filter(([amount, chance]) => amount > 0 && chance > 0)
    .toSorted(([a], [b]) => b - a);
  const high = results.splice(0, rowAtStart(results));
  const low = results.splice(results.length - rowAtStart(results.toReversed()));
  const rows = [high, ...results.map((result) => [result]), low].flatMap((row) => {
    const [most, least] = [row[0], row.at(-1)];
    return most && least
      ? { label: words(span([least[0], most[0]])), chance: sum(row, ([, chance]) => chance) }
      : [];
  });
  return [...rows, { label: none, chance: chanceOf(amounts, (amount) => amount === 0) }];
}

export function chanceOfAny(hits: Chances<number>): number {
  return chanceOf(hits, (count) => count > 0);
}
