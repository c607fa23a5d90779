import { effect, type Signal, useComputed, useSignal } from '@preact/signals';
import { type Point, whole } from '@sandtable/geometry';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { album } from '../../pictures/album.ts';
import { cuesOf } from '../../table/cues.ts';
import { listenToPointer } from '../../table/pointer.ts';
import { TableView } from '../../table/view.ts';
import { dragOffer } from '../../tools/offers.ts';
import { onKeys } from '../keys.ts';
import { isStill } from '../motion.ts';
import type { Sitting } from '../sitting.ts';
import { ForecastCard } from './ForecastCard.tsx';
import { shareGestures } from './gestures.ts';
import { Labels } from './Labels.tsx';
import { Captions, Crosshair, Hands, Scale } from './Pins.tsx';
import { constraintsInHand, sketchTable } from './sketch-table.ts';
import './Tabletop.css';

const PING_MS = 1800;
const ZOOM_STEP = 1.5;

function cursorFor({ hand, selection, corrector }: Sitting): string {
  if (hand.isDragging) return 'grabbing';
  if (hand.isMeasuring.value) return 'crosshair';
  if (corrector.isOn.value && hand.hovered.value) return 'grab';
  const plan = hand.plan.value;
  if (plan) return plan.preview.refusal ? 'not-allowed' : 'pointer';
  if (hand.pointer.value && hand.canGrab(hand.pointer.value)) return 'grab';
  const [piece, intent] = [hand.hovered.value, selection.intent.value];
  const offer = piece && intent && dragOffer(intent, piece.id);
  return offer && !offer.unavailable ? 'grab' : 'default';
}

function followState({ state, store }: Sitting, view: TableView): () => void {
  return effect(() => {
    const reports = isStill() ? [] : (store.news.peek()?.reports ?? []);
    view.show(state.value, cuesOf(reports));
  });
}

function keepCursorInView({ cursor }: Sitting, { camera }: TableView): void {
  if (cursor.pointer) camera.reveal(cursor.pointer.at);
}

function cameraKeys(sitting: Sitting, view: TableView): Record<string, () => void> {
  const zoom = (factor: number) => (): void => {
    view.camera.zoomBy(factor);
    keepCursorInView(sitting, view);
  };
  return { f: () => view.camera.fit(), '+': zoom(ZOOM_STEP), '=': zoom(ZOOM_STEP), '-': zoom(1 / ZOOM_STEP) };
}

function pingAtPointer({ hand }: Sitting, ping: Signal<Point | null>): void {
  const pointer = hand.pointer.peek();
  if (!pointer) return;
  const at = whole(pointer.at);
  ping.value = at;
  setTimeout(() => {
    if (ping.peek() === at) ping.value = null;
  }, PING_MS);
}

/** The table: a canvas, and the text that is pinned to it. `view` is filled in once it is drawn. */
export function Tabletop({
  sitting,
  view: viewOut,
  children,
}: {
  sitting: Sitting;
  view: Signal<TableView | null>;
  /** They lie over the table, and can be pinned to it. */
  children?: ComponentChildren;
}): VNode {
  const host = useRef<HTMLDivElement>(null);
  const sketch = useComputed(() => sketchTable(sitting));
  const table = useComputed(() => sitting.state.value.table);
  const ping = useSignal<Point | null>(null);
  const failure = useSignal('');

  useEffect(() => {
    const closed = new AbortController();
    const until = (stop: () => void): void => closed.signal.addEventListener('abort', stop);

    async function open(element: HTMLElement): Promise<void> {
      const view = await TableView.create(element, sitting.skin, sitting.state.peek());
      if (closed.signal.aborted) return view.destroy();
      listenToPointer(view, sitting.hand, sitting.corrector, closed.signal);
      until(followState(sitting, view));
      until(effect(() => view.draw(sketch.value, constraintsInHand(sitting))));
      until(effect(() => element.style.setProperty('--cursor', cursorFor(sitting))));
      until(effect(() => view.showPictures(album.value)));
      until(shareGestures(sitting, ping));
      until(onKeys({ ...cameraKeys(sitting, view), p: () => pingAtPointer(sitting, ping) }));
      until(effect(() => keepCursorInView(sitting, view)));
      view.canvas.addEventListener(
        'dblclick',
        () => sitting.hand.hovered.peek() ?? sitting.sent.peek() ?? pingAtPointer(sitting, ping),
      );
      until(() => view.destroy());
      viewOut.value = view;
    }

    if (host.current) {
      open(host.current).catch((error: Error) => {
        failure.value = `The table could not be drawn: ${error.message}`;
      });
    }
    return () => closed.abort();
  }, [sitting]);

  return (
    <div
      ref={host}
      class="tabletop"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: to an application, a screen reader passes the keys
      tabIndex={0}
      aria-label="The table. Press question mark for its keys"
    >
      <div class="tabletop-pins">
        <Scale table={table.value} />
        <Labels sketch={sketch} />
        <Captions sitting={sitting} />
        <Hands sitting={sitting} ping={ping} />
        <Crosshair sitting={sitting} />
        <ForecastCard sitting={sitting} />
        {children}
      </div>
      {failure.value && <p role="alert">{failure.value}</p>}
    </div>
  );
}
