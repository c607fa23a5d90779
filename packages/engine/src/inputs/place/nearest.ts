import { distance, type Length, type Point, TOLERANCE, whole } from '@sandtable/geometry';

/** What a search needs to know of where a piece's centre may be. */
export interface Places {
  isLegal(point: Point): boolean;
  /**
   * The same for only the points within `spread` of `centre`, which may be quicker to ask. Null if it is certain that
   * none of those is legal.
   */
  around(centre: Point, spread: Length): Places | null;
}

/**
 * The legal place nearest to a point, or null if none is within `reach`. It quarters the ground again and
 * again, and drops a square only when no point of it can be better, so it never misses the last place left.
 * The place may be up to `tolerance` further off than the very nearest. A good `guess` leaves almost nothing to search.
 */
export function nearestPlace(
  point: Point,
  reach: Length,
  guess: Point,
  everywhere: Places,
  tolerance = TOLERANCE,
): Point | null {
  let best: Point | null = null;
  let limit = reach;

  function consider(spot: Point, places: Places): void {
    if (distance(point, spot) > limit || !places.isLegal(spot)) return;
    best = spot;
    limit = distance(point, spot) - tolerance;
  }

  /** Searches the square that reaches `half` from `centre` along each axis. */
  function search(centre: Point, half: Length, wider: Places): void {
    const spread = half * Math.SQRT2;
    if (limit < Math.max(0, distance(point, centre) - spread)) return;
    const places = wider.around(centre, spread);
    if (!places) return;
    consider(whole(centre), places);
    if (half < 1) return;
    const step = half / 2;
    const { x, y } = centre;
    const quarters = [
      { x: x - step, y: y - step },
      { x: x - step, y: y + step },
      { x: x + step, y: y - step },
      { x: x + step, y: y + step },
    ];
    quarters.sort((a, b) => distance(point, a) - distance(point, b));
    for (const quarter of quarters) search(quarter, step, places);
  }

  consider(whole(guess), everywhere);
  let half = 1;
  while (half < limit) half *= 2;
  search(whole(point), half, everywhere);
  return best;
}
