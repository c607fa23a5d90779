import type { Point } from '@sandtable/geometry';

const EDGE_PX = 6;
/** Right, left, below, above, and then the corners. The first that hides least is taken. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The top left corner, in pixels, for a card beside `anchor` that stays in `room` and hides little. */
export function clearSpot(
  card: Size,
  room: Size,
  anchor: Point,
  clearance: number,
  keepClear: readonly Point[],
): Point {
  const clamp = (value: number, most: number): number => Math.max(EDGE_PX, Math.min(most - EDGE_PX, value));
  const spots = SIDES.map(([across, down]) => ({
    x: clamp(anchor.x - card.width / 2 + across * (card.width / 2 + clearance), room.width - card.width),
    y: clamp(anchor.y - card.height / 2 + down * (card.height / 2 + clearance), room.height - card.height),
  }));
  const covers = (spot: Point, { x, y }: Point, margin: number): boolean =>
    x > spot.x - margin &&
    x < spot.x + card.width + margin &&
    y > spot.y - margin &&
    y < spot.y + card.height + margin;
  const cost = (spot: Point): number =>
    covers(spot, anchor, clearance / 2)
      ? Infinity
      : keepClear.filter((point) => covers(spot, point, EDGE_PX)).length;
  return spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
}

/** The corner of `room` that is furthest from `anchor`. */
export function farSpot(card: Size, room: Size, anchor: Point): Point {
  return {
    x: anchor.x < room.width / 2 ? room.width - card.width - EDGE_PX : EDGE_PX,
    y: anchor.y < room.height / 2 ? room.height - card.height - EDGE_PX : EDGE_PX,
  };
}
