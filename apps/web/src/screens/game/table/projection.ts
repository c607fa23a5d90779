import { INCH, type Length, type Point } from '@sandtable/geometry';
import type { TableView } from '../../../renderer/view.ts';

/** How the table lies on the screen now. Pixels count from the corner of `room`. */
export interface Projection {
  readonly room: DOMRect;
  toScreen(point: Point): Point;
  toPixels(length: Length): number;
}

/** The style that pins an element of class `pinned` to a point of the table. */
export function pinnedAt({ x, y }: Point): Record<string, number> {
  return { '--x': x / INCH, '--y': y / INCH };
}

export function projectionOf({ host, camera }: TableView): Projection {
  const { left, top, inch } = camera.transform.peek();
  const toPixels = (length: Length): number => (length / INCH) * inch;
  return {
    room: host.getBoundingClientRect(),
    toPixels,
    toScreen: ({ x, y }) => ({ x: left + toPixels(x), y: top + toPixels(y) }),
  };
}
