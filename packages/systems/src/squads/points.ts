import type { Points } from '@sandtable/engine';
import { pricedBy } from '../blocks/points.ts';
import { sum } from '../common/sum.ts';
import { adapter } from './blocks/adapter.ts';
import type { SquadsForce } from './force.ts';

export const points: Points = {
  name: 'Threat',
  sizes: [12, 16, 20],
  ofForce: (force) => sum((force as SquadsForce).units, (unit) => unit.threat),
  ofUnits: pricedBy(adapter),
};
