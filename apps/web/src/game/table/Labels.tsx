import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Ghost, Sketch } from '../../table/sketch.ts';
import { type Projection, pinnedAt, useProjection } from './place.ts';
import { dropsOf, lowered, overlap, type Patch } from './spread.ts';

function patchOf({ piece, at }: Ghost, { room, toScreen, toPixels }: Projection): Patch {
  const { x, y } = toScreen(at);
  // A label may clip a ghost's rim, but not its middle.
  const reach = toPixels(piece.footprint ? 0 : piece.radius) / 2;
  const [across, down] = [room.left + x, room.top + y];
  return { left: across - reach, right: across + reach, top: down - reach, bottom: down + reach };
}

/** Hanging labels make room for each other, and tags fade where they would hide a ghost. */
function tidy(layer: HTMLElement, ghosts: readonly Ghost[], projection: Projection): void {
  // An element may have held another label at the last render.
  for (const label of layer.querySelectorAll<HTMLElement>('.label')) {
    label.style.marginTop = '';
    label.removeAttribute('data-in-the-way');
  }
  const hanging = [...layer.querySelectorAll<HTMLElement>('.tag, .below')];
  const patches = hanging.map((label) => label.getBoundingClientRect());
  const drops = dropsOf(patches);
  const moving = ghosts.filter(({ look }) => look !== 'badge').map((ghost) => patchOf(ghost, projection));
  for (const [index, label] of hanging.entries()) {
    const [patch, drop = 0] = [patches[index], drops[index]];
    const hides = patch && moving.some((ghost) => overlap(lowered(patch, drop), ghost));
    label.style.marginTop = `${drop}px`;
    label.toggleAttribute('data-in-the-way', !!hides);
  }
}

export function Labels({ sketch }: { sketch: ReadonlySignal<Required<Sketch>> }): VNode {
  const { labels, ghosts } = sketch.value;
  const layer = useRef<HTMLDivElement>(null);
  useProjection(layer, (element, projection) => tidy(element, ghosts, projection));
  return (
    <div ref={layer} aria-hidden="true">
      {labels.map(({ at, text, look, side = '' }, index) => (
        <span key={index} class={`pinned label ${look} ${side}`} style={pinnedAt(at)}>
          {text}
        </span>
      ))}
    </div>
  );
}
