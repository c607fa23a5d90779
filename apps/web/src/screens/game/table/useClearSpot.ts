import type { Circle, Point } from '@sandtable/geometry';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TableView } from '../../../renderer/view.ts';
import { isCompact } from '../../../ui/device.ts';
import { clearSpot, cornerSpot } from './clear-spot.ts';
import { projectionOf } from './projection.ts';

/** Room for a label between the card and what it is about, and for a loupe. */
const CLEARANCE_PX = 36;
const LOUPE_CLEARANCE_PX = 160;

/** Keeps an element near a part of the table, and out of the way of some points. */
export function useClearSpot(
  view: TableView | null,
  anchor: Circle,
  keepClear: readonly Point[],
  isUnderFinger: boolean,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() =>
    view?.camera.transform.subscribe(() => {
      const card = ref.current;
      if (!card) return;
      const { room, toScreen, toPixels } = projectionOf(view);
      // A finger, or a small screen, leaves no room beside the anchor.
      const find = isUnderFinger || isCompact.peek() ? cornerSpot : clearSpot;
      const { x, y } = find(
        card.getBoundingClientRect(),
        room,
        toScreen(anchor.centre),
        toPixels(anchor.radius) + (isUnderFinger ? LOUPE_CLEARANCE_PX : CLEARANCE_PX),
        keepClear.map(toScreen),
      );
      card.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
    }),
  );
  return ref;
}
