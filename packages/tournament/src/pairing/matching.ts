/// <reference path="./blossom.d.ts" />
import blossom from 'edmonds-blossom-fixed';

/** Two places in a list, the earlier first. */
export type Pair = readonly [number, number];

/** What it costs to pair two places, as a whole number. Undefined if they may not be paired. */
export type Cost = (one: number, other: number) => number | undefined;

/** Of the matchings that pair as many places as can be, the cheapest. Its pairs are in order. */
export function cheapestMatching(places: number, costOf: Cost): Pair[] {
  const edges: [number, number, number][] = [];
  let dearest = 0;
  for (let one = 0; one < places; one++) {
    for (let other = one + 1; other < places; other++) {
      const cost = costOf(one, other);
      if (cost === undefined) continue;
      edges.push([one, other, cost]);
      dearest = Math.max(dearest, cost);
    }
  }
  for (const edge of edges) edge[2] = dearest + 1 - edge[2];
  return blossom(edges, true).flatMap((other, one): Pair[] => (other > one ? [[one, other]] : []));
}
