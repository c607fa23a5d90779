import { type Circle, INCH, type Point } from '@sandtable/geometry';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isCompact } from '../device.ts';
import { clearSpot, cornerSpot } from './clear-spot.ts';

/** Room for a label between the card and what it is about, and for a loupe. */
const CLEARANCE_PX = 36;
const LOUPE_CLEARANCE_PX = 160;

function place(
  card: HTMLElement,
  table: HTMLElement,
  anchor: Circle,
  keepClear: readonly Point[],
  isUnderFinger: boolean,
): void {
  const camera = (name: string): number => Number.parseFloat(table.style.getPropertyValue(name));
  const inch = camera('--inch');
  const onScreen = ({ x, y }: Point): Point => ({
    x: camera('--left') + (x / INCH) * inch,
    y: camera('--top') + (y / INCH) * inch,
  });
  // A hand, or a small screen, leaves no room beside the anchor.
  const find = isUnderFinger || isCompact.peek() ? cornerSpot : clearSpot;
  const { x, y } = find(
    card.getBoundingClientRect(),
    table.getBoundingClientRect(),
    onScreen(anchor.centre),
    (anchor.radius / INCH) * inch + (isUnderFinger ? LOUPE_CLEARANCE_PX : CLEARANCE_PX),
    keepClear.map(onScreen),
  );
  card.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
}

/** Keeps an element near a part of the table, and out of the way of some points. */
export function useClearSpot(
  anchor: Circle,
  keepClear: readonly Point[],
  isUnderFinger: boolean,
): RefObject<HTMLDivElement | null> {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [element, table] = [card.current, card.current?.offsetParent];
    if (!element || !(table instanceof HTMLElement)) return undefined;
    const follow = (): void => place(element, table, anchor, keepClear, isUnderFinger);
    follow();
    // The camera writes to the table's style whenever it moves, or the screen is turned.
    const watcher = new MutationObserver(follow);
    watcher.observe(table, { attributeFilter: ['style'] });
    return () => watcher.disconnect();
  });
  return card;
}
