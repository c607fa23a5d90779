import type { Points } from '@sandtable/engine';
import { pricedBy } from '../blocks/points.ts';
import { sum } from '../common/sum.ts';
import { adapter } from './blocks/adapter.ts';
import type { Crew } from './crew.ts';

export const points: Points = {
  name: 'Rating',
  sizes: [250, 350, 500],
  ofForce: (force) => sum((force as Crew).models, (model) => model.rating),
  ofUnits: pricedBy(adapter),
};
