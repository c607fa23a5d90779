import type { Point } from '@sandtable/geometry';
import type { Mat } from '../../../paint/soil.ts';

/** The middle of a Deed or the well. */
interface Lot extends Point {
  readonly kind: string;
  readonly look: string;
}

/** What a ground's painter needs to know of the table, in inches. */
export interface TableMap extends Mat {
  readonly centre: Point;
  readonly lots: readonly Lot[];
}

/** About how far a point is from the edge of the nearest lot. */
export function clearance(lots: readonly Lot[], x: number, y: number): number {
  let least = Number.POSITIVE_INFINITY;
  for (const lot of lots) {
    const across = Math.max(0, Math.abs(x - lot.x) - 2);
    const down = Math.max(0, Math.abs(y - lot.y) - 1.125);
    least = Math.min(least, across * across + down * down);
  }
  return Math.sqrt(least);
}
