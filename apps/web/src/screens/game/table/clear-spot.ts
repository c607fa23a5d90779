import { clamp, type Point } from '@sandtable/geometry';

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

function covers(card: Size, spot: Point, { x, y }: Point, margin: number): boolean {
  return (
    x > spot.x - margin &&
    x < spot.x + card.width + margin &&
    y > spot.y - margin &&
    y < spot.y + card.height + margin
  );
}

/** The first of the spots that stays `margin` clear of `anchor`, and hides the fewest points. */
function leastHiding(
  card: Size,
  spots: readonly Point[],
  anchor: Point,
  margin: number,
  keepClear: readonly Point[],
): Point {
  const cost = (spot: Point): number =>
    covers(card, spot, anchor, margin)
      ? Infinity
      : keepClear.filter((point) => covers(card, spot, point, EDGE_PX)).length;
  return spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
}

/** The top left corner, in pixels, for a card beside `anchor` that stays in `room` and hides little. */
export function clearSpot(
  card: Size,
  room: Size,
  anchor: Point,
  clearance: number,
  keepClear: readonly Point[],
): Point {
  const inside = (value: number, most: number): number => clamp(value, EDGE_PX, most - EDGE_PX);
  const spots = SIDES.map(([across, down]) => ({
    x: inside(anchor.x - card.width / 2 + across * (card.width / 2 + clearance), room.width - card.width),
    y: inside(anchor.y - card.height / 2 + down * (card.height / 2 + clearance), room.height - card.height),
  }));
  return leastHiding(card, spots, anchor, clearance / 2, keepClear);
}

/** The corner of `room` where a card is clear of `anchor` and hides least. Of equals, it is the furthest. */
export function cornerSpot(
  card: Size,
  room: Size,
  anchor: Point,
  clearance: number,
  keepClear: readonly Point[],
): Point {
  const far = ({ x, y }: Point): number =>
    Math.hypot(x + card.width / 2 - anchor.x, y + card.height / 2 - anchor.y);
  const corners = [EDGE_PX, room.width - card.width - EDGE_PX]
    .flatMap((x) => [EDGE_PX, room.height - card.height - EDGE_PX].map((y) => ({ x, y })))
    .sort((a, b) => far(b) - far(a));
  return leastHiding(card, corners, anchor, clearance, keepClear);
}
