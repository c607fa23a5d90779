// A small field can pair itself into a corner: six players who have had three rounds may be left as two groups of three.

import { sum } from '../sum.ts';
import { type Cost, cheapestMatching, type Pair } from './matching.ts';

// With more games still to pair, or a longer search, there is so much choice that a dead end is very unlikely.
const MOST_GAMES = 200;
const MOST_STEPS = 20_000;
const MOST_CANDIDATES = 60;

/** For each place, the places that it has yet to meet. */
export type Unmet = readonly ReadonlySet<number>[];

/** Whether a search proves that so many more rounds cannot all be paired without a repeat. */
function isDeadEnd(unmet: Unmet, played: readonly Pair[], rounds: number): boolean {
  const open = unmet.map((others) => new Set(others));
  for (const [one, other] of played) open[one]?.delete(other);
  const everyone = unmet.map((_, place) => place);
  let steps = 0;

  // Rounds can be played in any order, so only the one in which place 0 meets ever later opponents is tried.
  function canPair([one, ...rest]: readonly number[], roundsLeft: number, after: number): boolean {
    if (one === undefined) return roundsLeft === 1 || canPair(everyone, roundsLeft - 1, after);
    steps += 1;
    if (steps > MOST_STEPS) return true;
    return rest.some((other) => {
      if ((one === 0 && other <= after) || !open[one]?.delete(other)) return false;
      const others = rest.filter((place) => place !== other);
      const found = canPair(others, roundsLeft, one === 0 ? other : after);
      open[one]?.add(other);
      return found;
    });
  }
  return !canPair(everyone, rounds, 0);
}

interface Candidate {
  readonly barred: readonly Pair[];
  readonly pairs: readonly Pair[];
  readonly cost: number;
}

/** Matchings without a repeat, from the cheapest up. Each is found by barring one pair of an earlier one. */
function* alternatives(unmet: Unmet, costOf: Cost): Iterable<readonly Pair[]> {
  const queue: Candidate[] = [];
  const seen = new Set<string>();
  function consider(barred: readonly Pair[]): void {
    const isOpen = (one: number, other: number): boolean =>
      !!unmet[one]?.has(other) && !barred.some((pair) => pair[0] === one && pair[1] === other);
    const pairs = cheapestMatching(unmet.length, (one, other) =>
      isOpen(one, other) ? costOf(one, other) : undefined,
    );
    if (2 * pairs.length < unmet.length || seen.has(String(pairs))) return;
    seen.add(String(pairs));
    queue.push({ barred, pairs, cost: sum(pairs, (pair) => costOf(...pair) ?? 0) });
    queue.sort((one, other) => one.cost - other.cost);
  }
  consider([]);
  for (let next = queue.shift(); next; next = queue.shift()) {
    yield next.pairs;
    if (seen.size < MOST_CANDIDATES) for (const pair of next.pairs) consider([...next.barred, pair]);
  }
}

/** The cheapest matching of an even number of places, unless another spares the rounds after it a repeat. */
export function matchingThatLasts(unmet: Unmet, costOf: Cost, roundsAfter: number): readonly Pair[] {
  const fewestUnmet = Math.min(...unmet.map(({ size }) => size));
  const rounds = Math.min(roundsAfter, fewestUnmet - 1);
  // By Dirac's theorem, a round can always be paired while everybody has yet to meet half of the field.
  const tables = unmet.length / 2;
  const mayGetStuck = rounds > 0 && fewestUnmet - rounds < tables && rounds * tables <= MOST_GAMES;
  for (const pairs of mayGetStuck ? alternatives(unmet, costOf) : [])
    if (!isDeadEnd(unmet, pairs, rounds)) return pairs;
  return cheapestMatching(unmet.length, costOf);
}
