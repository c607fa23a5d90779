import { baseOf, type Clear, type Constraint, type Inside } from '@sandtable/engine';
import { type Length, millimetres } from '@sandtable/geometry';
import { clearOfTerrain, stayOnTable } from '../common/ground.ts';
import { once } from '../common/once.ts';
import type { Model, SkirmishState } from './state.ts';

export const BASE_RADIUS: Length = millimetres(15);

export function onTable({ table }: SkirmishState): Inside {
  return stayOnTable(table, 'bases');
}

export const clearOfTallTerrain = once(({ table }: SkirmishState): readonly Clear[] =>
  clearOfTerrain(table, 'tall'),
);

export function clearOfBase(other: Model): Clear {
  const text = `Its base would overlap ${other.name}`;
  return { kind: 'clear', rule: 'bases', text, pieces: [other.id], shape: baseOf(other), distance: 0 };
}

export function tokenConstraints(state: SkirmishState): Constraint[] {
  return [onTable(state), ...clearOfTallTerrain(state)];
}
