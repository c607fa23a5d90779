import type { Points } from '@sandtable/engine';
import { pricedBy } from '../blocks/points.ts';
import { sum } from '../common/sum.ts';
import type { Army } from './army.ts';
import { adapter } from './blocks/adapter.ts';

export const points: Points = {
  name: 'points',
  sizes: [1000, 1500, 2000, 2300],
  ofForce: (force) => sum((force as Army).units, (unit) => unit.points),
  ofUnits: pricedBy(adapter),
};
