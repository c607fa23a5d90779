import { baseOf, type Clear, type Constraint, opponent, type Table } from '@sandtable/engine';
import { type Box, boxBetween, INCH, inches } from '@sandtable/geometry';
import { clearOfTerrain, stayOnTable } from '../common/ground.ts';
import { once } from '../common/once.ts';
import type { SquadsState, Unit } from './state.ts';
import { inPlay, modelsOf } from './units.ts';

/** What holds for any base or token. */
export function openGround({ table }: SquadsState): readonly Constraint[] {
  return [stayOnTable(table, 'spacing'), ...clearOfTerrain(table, 'blocking')];
}

/** The same limit round each model of some units. */
export function clearOfModels(
  state: SquadsState,
  units: readonly Unit[],
  limit: (unit: Unit) => Omit<Clear, 'kind' | 'shape'>,
): Clear[] {
  const limits: Clear[] = [];
  for (const unit of units) {
    const shared = limit(unit);
    for (const model of modelsOf(state, unit))
      limits.push({ kind: 'clear', shape: baseOf(model), pieces: [model.id], ...shared });
  }
  return limits;
}

/** A model passes through friends, and keeps 1″ from enemies all the way. */
export function moveBounds(state: SquadsState, unit: Unit): Constraint[] {
  const friends = inPlay(state, unit.seat).filter(({ id }) => id !== unit.id);
  return [
    ...openGround(state),
    ...clearOfModels(state, friends, ({ name }) => ({
      rule: 'spacing',
      text: `It may not end on ${name}`,
      distance: 0,
    })),
    ...clearOfModels(state, inPlay(state, opponent(unit.seat)), ({ name }) => {
      // An overflow model blocks nobody, so it may find an enemy beside it when it sets out.
      return {
        rule: 'spacing',
        text: `it must stay 1″ from ${name}`,
        distance: INCH,
        throughout: true,
        leavable: true,
      };
    }),
  ];
}

export const clearOfCover = once((table: Table): readonly Clear[] =>
  clearOfTerrain(table, 'cover').map((limit) => {
    return { ...limit, rule: 'run', text: 'A Run may not go into or through cover', leavable: true };
  }),
);

/** The part of the table that is at least so many inches from every edge. */
export function middleOfTable({ width, depth }: Pick<Table, 'width' | 'depth'>, fromEdges: number): Box {
  const margin = inches(fromEdges);
  return boxBetween({ x: margin, y: margin }, { x: width - margin, y: depth - margin });
}
