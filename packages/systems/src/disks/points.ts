import type { Points } from '@sandtable/engine';
import { piecesOf } from '../common/pieces.ts';
import { sum } from '../common/sum.ts';
import type { Outfit } from './outfit.ts';
import type { DisksState } from './state.ts';

export const points: Points = {
  name: 'points',
  sizes: [50],
  ofForce: (force) => sum((force as Outfit).units, ({ cost }) => cost),
  ofUnits: (state, seat) =>
    piecesOf(state as DisksState, seat).map(({ profile, dead }) => ({
      points: profile.cost,
      isDestroyed: dead,
    })),
};
