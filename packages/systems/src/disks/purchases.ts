import { best } from '../common/best.ts';
import type { Unit } from './state.ts';

/**
 * The units that score highest together, of those that the points will buy. Each score must be a sum over the
 * units, and settles only the ties of those before it. Between equals, those listed first are kept.
 */
export function bestBuys(
  units: readonly Unit[],
  points: number,
  ...scores: readonly ((units: Unit[]) => number)[]
): Unit[] {
  // lists[n] is the best that n points buy, of the units looked at so far.
  let lists: Unit[][] = Array.from({ length: points + 1 }, () => []);
  for (const unit of units) {
    lists = lists.map((list, budget, before) => {
      const rest = before[budget - unit.profile.cost];
      return (rest && best([list, [...rest, unit]], ...scores)) ?? list;
    });
  }
  return lists[points] ?? [];
}
