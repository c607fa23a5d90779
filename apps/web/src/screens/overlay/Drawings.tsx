import type { ReadonlySignal } from '@preact/signals';
import { add, distance, heading, INCH, type Point, turn } from '@sandtable/geometry';
import type { Drawing } from '@sandtable/protocol';
import type { VNode } from 'preact';
import './Drawings.css';

const LONGEST_HEAD = 2 * INCH;

function arrowPath(from: Point, to: Point): string {
  const head = Math.min(LONGEST_HEAD, distance(from, to) / 5);
  const barb = (side: number): Point => add(to, turn({ x: -head, y: side * head * 0.6 }, heading(from, to)));
  const strokes = [
    [from, to],
    [barb(-1), to, barb(1)],
  ];
  return strokes.map((points) => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`).join('');
}

function Shape({ drawing }: { drawing: Drawing }): VNode {
  if (drawing.kind === 'arrow') return <path d={arrowPath(drawing.from, drawing.to)} />;
  return <circle cx={drawing.centre.x} cy={drawing.centre.y} r={drawing.radius} />;
}

/** A caster's arrows and rings, over the pieces and their labels. Each is drawn twice, for a dark edge. */
export function Drawings({ drawings }: { drawings: ReadonlySignal<readonly Drawing[]> }): VNode {
  return (
    <svg class="drawings" viewBox={`0 0 ${100 * INCH} ${100 * INCH}`} aria-hidden="true">
      {['drawings-edge', 'drawings-ink'].map((layer) => (
        <g key={layer} class={layer}>
          {drawings.value.map((drawing, index) => (
            <Shape key={index} drawing={drawing} />
          ))}
        </g>
      ))}
    </svg>
  );
}
