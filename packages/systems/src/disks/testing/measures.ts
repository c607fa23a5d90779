import type { Spot } from '../../testing/measures.ts';

export * from '../../testing/measures.ts';

/** The width of a disk, whose radius is rounded to a whole length. */
export const DISK = 4446 / 2540;
export const LARGE = 2.5;

/** Where a disk stands to be `gap` from the disk at a spot, edge to edge. With no gap, that is one flip. */
export const eastOf = ([x, y]: Spot, gap = 0): Spot => [x + DISK + gap, y];
export const westOf = ([x, y]: Spot, gap = 0): Spot => [x - DISK - gap, y];
export const southOf = ([x, y]: Spot, gap = 0): Spot => [x, y + DISK + gap];
export const northOf = ([x, y]: Spot, gap = 0): Spot => [x, y - DISK - gap];

/** The landings of a straight run of flips to the east. */
export function flipsEast([x, y]: Spot, flips: number, width = DISK): Spot[] {
  return Array.from({ length: flips }, (_, flip) => [x + (flip + 1) * width, y]);
}

export const HIT = 1;
export const MISS = 2;
/** @alias */
export const DEAD = HIT;
/** @alias */
export const ALIVE = MISS;

/** The faces of a throw of `coins` bullets, of which the first `count` hit. */
export function hits(count: number, coins = count): number[] {
  return Array.from({ length: coins }, (_, index) => (index < count ? HIT : MISS));
}

/**
 * The same, of jokers.
 * @alias
 */
export const dead = hits;
