import type { Histories } from '../history.ts';

/**
 * The field in the order that a bye is given: fewest byes first, and then the lowest. Anybody who has missed a round is
 * spared while there is another, so that entering late, or leaving and rejoining, earns nothing.
 */
export function byeOrder(field: readonly string[], historyOf: Histories, roundsSoFar: number): string[] {
  function claim(id: string): number {
    const { byes, seats } = historyOf(id);
    return 2 * byes + Number(byes + seats.length < roundsSoFar);
  }
  return [...field].reverse().sort((one, other) => claim(one) - claim(other));
}
