import { distance, type Length, type Point, TOLERANCE, whole } from '@sandtable/geometry';

/** What a search needs to know of where a piece's centre may be. */
export interface Places {
  /** Tried first. A good guess leaves almost nothing to search. */
  readonly guess: Point;
  isLegal(point: Point): boolean;
  /** Whether it is certain that no point within `spread` of `centre` is legal. */
  isRuledOut(centre: Point, spread: Length): boolean;
}

/**
 * The legal place nearest to a point, or null if none is within `reach`. It quarters the ground again and
 * again, and drops a square only when no point of it can be better, so it never misses the last place left.
 * The place may be up to `tolerance` further off than the very nearest.
 */
export function nearestPlace(
  point: Point,
  reach: Length,
  places: Places,
  tolerance = TOLERANCE,
): Point | null {
  let best: Point | null = null;
  let limit = reach;

  function consider(spot: Point): void {
    if (distance(point, spot) > limit || !places.isLegal(spot)) return;
    best = spot;
    limit = distance(point, spot) - tolerance;
  }

  /** Searches the square that reaches `half` from `centre` along each axis. */
  function search(centre: Point, half: Length): void {
    const spread = half * Math.SQRT2;
    if (limit < Math.max(0, distance(point, centre) - spread) || places.isRuledOut(centre, spread)) return;
    consider(whole(centre));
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
    for (const quarter of quarters) search(quarter, step);
  }

  consider(whole(places.guess));
  let half = 1;
  while (half < limit) half *= 2;
  search(whole(point), half);
  return best;
}
