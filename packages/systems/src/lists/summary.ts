import { count } from '@sandtable/engine';
import { sum } from '../common/sum.ts';
import { type ArmyList, type ListUnit, modelsOf, rounded } from './list.ts';

export interface ListSummary {
  readonly name: string | null;
  readonly points: number | null;
  readonly units: readonly { name: string; models: number | null; points: number | null }[];
}

export interface Check {
  readonly isOff: boolean;
  readonly text: string;
}

function pointsRead({ units, options }: ArmyList): number | null {
  if (units.every(({ points }) => points === null)) return null;
  return rounded(sum([...units, ...options], ({ points }) => points ?? 0));
}

/** Its points are the list's own total or, if it has none, the sum of its parts. */
export function summaryOf(list: ArmyList): ListSummary {
  const units = list.units.map((unit) => ({ name: unit.name, models: modelsOf(unit), points: unit.points }));
  return { name: list.name, points: list.total ?? pointsRead(list), units };
}

/** Checks the points that were read against the list's own total. */
export function checkPoints(list: ArmyList): Check {
  const { total, units, options } = list;
  const read = pointsRead(list);
  const figure = (points: number): string => rounded(points).toLocaleString('en');
  if (read === null) {
    const text =
      total === null
        ? 'The list has no points.'
        : `The list’s total is ${figure(total)} points, and it prices no unit.`;
    return { isOff: false, text };
  }
  const armyWide = sum(options, ({ points }) => points);
  const found = `${figure(read)} points were read${armyWide ? `, ${figure(armyWide)} of them for choices of the whole army` : ''}`;
  if (total === null) return { isOff: false, text: `${found}. The list has no total to check them against.` };
  if (read === total) return { isOff: false, text: `${found}, which is the list’s own total.` };
  const gap = `${figure(Math.abs(total - read))} ${total > read ? 'more' : 'less'}`;
  const unpriced = units.filter(({ points }) => points === null).map(({ name }) => name);
  const cause = unpriced.length > 0 ? ` It gives no points for ${unpriced.slice(0, 5).join(', ')}.` : '';
  return {
    isOff: true,
    text: `${found}, but the list’s own total is ${figure(total)}, which is ${gap}.${cause}`,
  };
}

/** Checks the points, and also the force's models if the list says how many it has. */
export function checkTotals(list: ArmyList, models: ReadonlyMap<ListUnit, number> | undefined): Check {
  const points = checkPoints(list);
  if (list.models === undefined || !models) return points;
  const found = sum([...models.values()], Number);
  const isOff = found !== list.models;
  const verdict = isOff ? `but the list says ${list.models}` : 'as the list says';
  return {
    isOff: isOff || points.isOff,
    text: `${points.text} It has ${count(found, 'model')}, ${verdict}.`,
  };
}
