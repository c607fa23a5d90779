import { effect, type Signal, useComputed, useSignal } from '@preact/signals';
import { aidsOf, NO_AIDS } from '@sandtable/engine';
import { type Point, whole } from '@sandtable/geometry';
import type { LogEntry } from '@sandtable/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isSameJson } from '../../../browser/same-json.ts';
import type { GameController, PastMoment } from '../../../controller/game-controller.ts';
import { dragOffer } from '../../../controller/offers.ts';
import { gamePictures } from '../../../library/pictures/game-pictures.ts';
import { cuesOf } from '../../../renderer/cues.ts';
import { TableView } from '../../../renderer/view.ts';
import { onKeys } from '../../../ui/keys.ts';
import { Lazy } from '../../../ui/Lazy.tsx';
import { isStill } from '../motion.ts';
import { drawTable, heldConstraints } from './draw-table.ts';
import { ForecastCard } from './ForecastCard.tsx';
import { Labels } from './Labels.tsx';
import { listenToPointer } from './listen-to-pointer.ts';
import { Captions, Crosshair, North, RemotePointers, Scale } from './Pins.tsx';
import { sharePointer } from './share-pointer.ts';
import './Tabletop.css';

const PING_MS = 1800;
const ZOOM_STEP = 1.5;

function cursorFor({ tool, tools, selection, corrector }: GameController): string {
  if (tool.isDragging) return 'grabbing';
  if (tool.isMeasuring.value) return 'crosshair';
  if (corrector.isOn.value && tool.hovered.value) return 'grab';
  const ofTool = tools.all.value.map((each) => each.cursor?.()).find(Boolean);
  if (ofTool) return ofTool;
  const plan = tool.plan.value;
  if (plan) return plan.preview.refusal ? 'not-allowed' : 'pointer';
  if (tool.pointer.value && tool.canGrab(tool.pointer.value)) return 'grab';
  const [piece, intent] = [tool.hovered.value, selection.intent.value];
  const offer = piece && intent && dragOffer(intent, piece.id);
  return offer && !offer.unavailable ? 'grab' : 'default';
}

/** Acts out each entry once. Its confirmation may change the state again, which must not cut it short. */
function followState({ state, store, pastMoment }: GameController, view: TableView): () => void {
  let acted: LogEntry | null | undefined;
  let shown: PastMoment | undefined;
  return effect(() => {
    const [entry, past] = [store.newEntry.value, pastMoment.value];
    if (past) {
      acted = entry;
      if (past !== shown) view.show(past.state, cuesOf(past.entry?.reports ?? []));
      shown = past;
      return undefined;
    }
    if (entry === acted) return view.amend(state.value);
    acted = entry;
    // A player has just carried their own pieces there by hand.
    const isOwnEdit = entry?.editor === store.seat.peek();
    const cues = cuesOf(isStill() ? [] : (entry?.reports ?? []));
    view.show(
      state.value,
      cues.filter(({ show }) => !isOwnEdit || show.kind !== 'slide'),
    );
  });
}

function keepCursorInView({ cursor }: GameController, { camera }: TableView): void {
  if (cursor.pointer) camera.reveal(cursor.pointer.at);
}

function cameraKeys(controller: GameController, view: TableView): Record<string, () => void> {
  const zoom = (factor: number) => (): void => {
    view.camera.zoomBy(factor);
    keepCursorInView(controller, view);
  };
  return { f: () => view.camera.fit(), '+': zoom(ZOOM_STEP), '=': zoom(ZOOM_STEP), '-': zoom(1 / ZOOM_STEP) };
}

function pingAtPointer({ tool }: GameController, ping: Signal<Point | null>): void {
  const pointer = tool.pointer.peek();
  if (!pointer) return;
  const at = whole(pointer.at);
  ping.value = at;
  setTimeout(() => {
    if (ping.peek() === at) ping.value = null;
  }, PING_MS);
}

/** The table: a canvas, and the text that is pinned to it. `view` is filled in once it is drawn. */
export function Tabletop({
  controller,
  view: viewOut,
  children,
}: {
  controller: GameController;
  view: Signal<TableView | null>;
  /** They lie over the table, and can be pinned to it. */
  children?: ComponentChildren;
}): VNode {
  const host = useRef<HTMLDivElement>(null);
  const markup = useComputed(() => drawTable(controller));
  const table = useComputed(() => controller.state.value.table);
  const measure = useComputed(() => controller.state.value.measure);
  const hasAids = useComputed(
    () => controller.wantsAids.value || !isSameJson(aidsOf(controller.state.value), NO_AIDS),
  );
  const ping = useSignal<Point | null>(null);
  const failure = useSignal('');

  useEffect(() => {
    const closed = new AbortController();
    const until = (stop: () => void): void => closed.signal.addEventListener('abort', stop);

    async function open(element: HTMLElement): Promise<void> {
      const moving = controller.rules.edit && (await import('../open/drawing/index.ts'));
      const view = await TableView.create(
        element,
        controller.camera,
        controller.skin,
        controller.state.peek(),
      );
      if (closed.signal.aborted) return view.destroy();
      if (moving) until(moving.drawMoving(controller));
      listenToPointer(view, controller, closed.signal);
      until(followState(controller, view));
      until(effect(() => view.draw(markup.value, heldConstraints(controller))));
      until(effect(() => element.style.setProperty('--cursor', cursorFor(controller))));
      until(effect(() => view.showPictures(gamePictures.value)));
      until(sharePointer(controller, ping));
      until(onKeys({ ...cameraKeys(controller, view), p: () => pingAtPointer(controller, ping) }));
      until(effect(() => keepCursorInView(controller, view)));
      view.canvas.addEventListener(
        'dblclick',
        () => controller.tool.hovered.peek() ?? controller.sent.peek() ?? pingAtPointer(controller, ping),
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
  }, [controller]);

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
        <Scale table={table.value} measure={measure.value} />
        <North camera={controller.camera} />
        <Labels markup={markup} view={viewOut.value} />
        <Captions controller={controller} />
        <RemotePointers controller={controller} ping={ping} />
        <Crosshair controller={controller} />
        <ForecastCard controller={controller} view={viewOut.value} />
        {hasAids.value && viewOut.value && (
          <Lazy
            load={async () => (await import('../aids/index.tsx')).Aids}
            props={{ controller, view: viewOut.value, markup }}
          />
        )}
        {children}
      </div>
      {failure.value && <p role="alert">{failure.value}</p>}
    </div>
  );
}
