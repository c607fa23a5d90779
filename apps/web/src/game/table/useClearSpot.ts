import { type Circle, INCH, type Point } from '@sandtable/geometry';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isCompact } from '../device.ts';
import { clearSpot, farSpot } from './clear-spot.ts';

/** Room for a label between the card and what it is about. */
const CLEARANCE_PX = 36;

/** Keeps an element beside a part of the table, out of the way of some points, or far off if a hand or a small screen leaves no room there. */
export function useClearSpot(
  anchor: Circle,
  keepClear: readonly Point[],
  isCrowded: boolean,
): RefObject<HTMLDivElement | null> {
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
    const { x, y } =
      isCrowded || isCompact.peek()
        ? farSpot(size, room, onScreen(anchor.centre))
        : clearSpot(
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
