import { type Circle, INCH, type Point } from '@sandtable/geometry';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const EDGE_PX = 6;
/** Room for a label between the card and what it is about. */
const CLEARANCE_PX = 36;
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

/** Keeps an element beside a part of the table, out of the way of some points. */
export function useClearSpot(anchor: Circle, keepClear: readonly Point[]): RefObject<HTMLDivElement | null> {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const table = card.current?.offsetParent;
    if (!card.current || !(table instanceof HTMLElement)) return;
    const camera = (name: string): number => Number.parseFloat(table.style.getPropertyValue(name));
    const inch = camera('--inch');
    const onScreen = ({ x, y }: Point): Point => ({
      x: camera('--left') + (x / INCH) * inch,
      y: camera('--top') + (y / INCH) * inch,
    });
    const [size, room] = [card.current.getBoundingClientRect(), table.getBoundingClientRect()];
    const { x, y } = clearSpot(
      size,
      room,
      onScreen(anchor.centre),
      (anchor.radius / INCH) * inch + CLEARANCE_PX,
      keepClear.map(onScreen),
    );
    card.current.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
  });
  return card;
}
