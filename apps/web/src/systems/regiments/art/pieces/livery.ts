import { SEAT_COLOURS } from '../../../../styles/palette.ts';

export const IVORY = '#fbf4e2';
export const STEEL = '#dfe5ea';
export const LEAF = '#7fc25a';
export const WOOD = '#c39a62';

/** How a side is dressed. The shapes are SVG paths, and differ so that colour is not the only clue. */
export interface Livery {
  readonly cloth: string;
  readonly tray: string;
  readonly helm: string;
  readonly horse: string;
  readonly hide: string;
  /** Centred on the origin, and about half a file wide. */
  readonly shield: string;
  /** One repeat of the front edge's pattern, in a unit square. */
  readonly motif: string;
}

export const LIVERIES: readonly [Livery, Livery] = [
  {
    cloth: SEAT_COLOURS[0],
    tray: '#7a2912',
    helm: '#f2bb7c',
    horse: '#c79462',
    hide: '#e8a06c',
    shield: 'M-.21 0a.21 .19 0 1 0 .42 0a.21 .19 0 1 0-.42 0',
    motif: 'M0 1L.5 .55L1 1Z',
  },
  {
    cloth: SEAT_COLOURS[1],
    tray: '#143563',
    helm: '#aec6dc',
    horse: '#a3afbf',
    hide: '#93b7cf',
    shield: 'M-.23-.15H.23V.04L0 .2L-.23 .04Z',
    motif: 'M.25 .6H.75V1H.25Z',
  },
];
