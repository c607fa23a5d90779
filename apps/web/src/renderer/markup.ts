import type { Piece } from '@sandtable/engine';
import { type Angle, add, corners, type Point, type Shape, scale } from '@sandtable/geometry';

export interface Ink {
  readonly colour: string;
  /** In pixels, at any zoom. */
  readonly width?: number;
  readonly alpha?: number;
  readonly dashed?: boolean;
}

export type Figure =
  | (Ink & { readonly kind: 'shape'; readonly shape: Shape; readonly fill?: number })
  | (Ink & { readonly kind: 'line'; readonly points: readonly Point[]; readonly ends?: 'arrow' | 'ticks' });

export interface Ghost {
  readonly piece: Piece;
  readonly at: Point;
  readonly facing?: Angle | undefined;
  readonly look: 'legal' | 'illegal' | 'badge';
}

export interface Label {
  readonly at: Point;
  readonly text: string;
  /** A class of `.label`. */
  readonly look: 'plain' | 'faint' | 'good' | 'warning' | 'broken' | 'seat-0' | 'seat-1' | 'knob';
  /** Which side of its point it sits on. A tag is small, and hangs just under it. */
  readonly side?: 'above' | 'below' | 'tag';
}

/** Whatever is drawn on the table besides the game itself. */
export interface TableMarkup {
  /** Beneath the pieces. */
  readonly figures?: readonly Figure[];
  readonly ghosts?: readonly Ghost[];
  readonly labels?: readonly Label[];
}

export function combine(...markups: readonly TableMarkup[]): Required<TableMarkup> {
  return {
    figures: markups.flatMap(({ figures = [] }) => figures),
    ghosts: markups.flatMap(({ ghosts = [] }) => ghosts),
    labels: markups.flatMap(({ labels = [] }) => labels),
  };
}

export const REFUSED = '#ff3d2e';

export function midpoint(a: Point, b: Point): Point {
  return scale(add(a, b), 0.5);
}

/** Where a label goes that is to stand above a shape. */
export function topOf(shape: Shape): Point {
  const { x, y } = shape.centre;
  return {
    x,
    y: shape.kind === 'circle' ? y - shape.radius : Math.min(...corners(shape).map((corner) => corner.y)),
  };
}

/** The same, for the bases of a group. */
export function topOfAll(shapes: readonly Shape[]): Point {
  const tops = shapes.map(topOf);
  const across = tops.map(({ x }) => x);
  return { x: (Math.min(...across) + Math.max(...across)) / 2, y: Math.min(...tops.map(({ y }) => y)) };
}
