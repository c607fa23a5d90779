import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ghost, Label, TableMarkup } from '../../../renderer/markup.ts';
import type { TableView } from '../../../renderer/view.ts';
import { type Projection, pinnedAt, projectionOf } from './projection.ts';
import { dropsOf, lowered, overlap, type Patch } from './spread.ts';

function patchOf({ piece, at }: Ghost, { room, toScreen, toPixels }: Projection): Patch {
  const { x, y } = toScreen(at);
  // A label may clip a ghost's rim, but not its middle.
  const reach = toPixels(piece.footprint ? 0 : piece.radius) / 2;
  const [across, down] = [room.left + x, room.top + y];
  return { left: across - reach, right: across + reach, top: down - reach, bottom: down + reach };
}

/** Where a label would be if it had not been moved. */
function restingPatchOf(label: HTMLElement): Patch {
  return lowered(label.getBoundingClientRect(), -Number.parseFloat(label.style.marginTop || '0'));
}

/** Hanging labels make room for each other, and tags fade where they would hide a ghost. */
function tidy(layer: HTMLElement, ghosts: readonly Ghost[], projection: Projection): void {
  const hanging = [...layer.children].filter((label) => label instanceof HTMLElement);
  const patches = hanging.map(restingPatchOf);
  const drops = dropsOf(patches);
  const moving = ghosts.filter(({ look }) => look !== 'badge').map((ghost) => patchOf(ghost, projection));
  for (const [index, label] of hanging.entries()) {
    const [patch, drop = 0] = [patches[index], drops[index]];
    const hides = patch && moving.some((ghost) => overlap(lowered(patch, drop), ghost));
    label.style.marginTop = `${Math.round(drop)}px`;
    label.toggleAttribute('data-in-the-way', !!hides);
  }
}

function hangs({ side }: Label): boolean {
  return side === 'tag' || side === 'below';
}

function pin({ at, text, look, side }: Label, index: number): VNode {
  return (
    <span key={index} class={`pinned label ${look} ${side ?? ''}`} style={pinnedAt(at)}>
      {text}
    </span>
  );
}

export function Labels({
  markup,
  view,
}: {
  markup: ReadonlySignal<Required<TableMarkup>>;
  view: TableView | null;
}): VNode {
  const { labels, ghosts } = markup.value;
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = layer.current;
    let frame = 0;
    // Measured with the frame, which lays the page out anyway, and not at each move of the pointer.
    const stop = view?.camera.transform.subscribe(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => element && tidy(element, ghosts, projectionOf(view)));
    });
    return () => {
      stop?.();
      cancelAnimationFrame(frame);
    };
  });
  return (
    <div aria-hidden="true">
      <div ref={layer}>{labels.filter(hangs).map(pin)}</div>
      {labels.filter((label) => !hangs(label)).map(pin)}
    </div>
  );
}
