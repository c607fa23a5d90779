import type { Piece } from '@sandtable/engine';
import type { Angle, Point, Shape } from '@sandtable/geometry';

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

export function combine(...sketches: readonly TableMarkup[]): Required<TableMarkup> {
  return {
    figures: sketches.flatMap(({ figures = [] }) => figures),
    ghosts: sketches.flatMap(({ ghosts = [] }) => ghosts),
    labels: sketches.flatMap(({ labels = [] }) => labels),
  };
}
