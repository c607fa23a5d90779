import { INCH, type Length, type Point } from '@sandtable/geometry';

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

function projectionOf(table: HTMLElement): Projection {
  const camera = (name: string): number => Number.parseFloat(table.style.getPropertyValue(name));
  const [left, top, inch] = [camera('--left'), camera('--top'), camera('--inch')];
  const toPixels = (length: Length): number => (length / INCH) * inch;
  return {
    room: table.getBoundingClientRect(),
    toPixels,
    toScreen: ({ x, y }) => ({ x: left + toPixels(x), y: top + toPixels(y) }),
  };
}

/** Calls `arrange` now and whenever the camera moves, for an element that lies over the table. Returns how to stop. */
export function followCamera(
  element: Element | null,
  arrange: (project: () => Projection) => void,
): () => void {
  const table = element?.closest<HTMLElement>('.tabletop');
  if (!table) return () => {};
  const follow = (): void => arrange(() => projectionOf(table));
  follow();
  // The camera writes to the table's style whenever it moves, or the screen is turned.
  const watcher = new MutationObserver(follow);
  watcher.observe(table, { attributeFilter: ['style'] });
  return () => watcher.disconnect();
}
