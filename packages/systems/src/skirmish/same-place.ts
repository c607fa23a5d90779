import type { Holding } from '../files/campaign.ts';

/** Locations are named by hand, so their case does not count. */
export function isSamePlace(a: string | undefined, b: string | undefined): boolean {
  return a?.toLowerCase() === b?.toLowerCase();
}

export function pointsAt(holdings: readonly Holding[], location: string | undefined): number {
  return holdings.find((each) => isSamePlace(each.location, location))?.points ?? 0;
}
