import { sum } from '../sum.ts';
import type { Entrant, Line, Standing, Tournament } from '../tournament.ts';
import { counts, linesOf } from './lines.ts';
import { MEASURES } from './tie-breaks.ts';

export interface Row extends Pick<Standing, 'points' | 'lines'> {
  readonly entrant: Entrant;
  readonly tieBreaks: number[];
}

/** Splits rows into groups of equal value, the highest first. */
function groupsBy(rows: readonly Row[], value: (row: Row) => number): Row[][] {
  const groups = new Map<number, Row[]>();
  for (const row of rows) {
    const group = groups.get(value(row)) ?? [];
    group.push(row);
    groups.set(value(row), group);
  }
  return [...groups].sort(([one], [other]) => other - one).map(([, group]) => group);
}

/** Every entrant by points, tie-breaks and lot, with the spares last. It takes no account of who is knocked out. */
export function rowsByPoints(tournament: Tournament): Row[] {
  const allLines = linesOf(tournament);
  const rows = tournament.entrants.map((entrant): Row => {
    const lines = allLines.get(entrant.id) ?? [];
    return { entrant, lines, points: sum(lines, ({ points }) => points), tieBreaks: [] };
  });
  const ranked = rows.filter(({ entrant }) => !entrant.isSpare);
  const spares = rows.filter(({ entrant }) => entrant.isSpare).map((row) => [row]);
  const points = new Map(ranked.map((row) => [row.entrant.id, row.points]));
  const countedLines = ({ lines }: Row): Line[] => lines.filter((line) => counts(tournament, line));

  let groups = [...groupsBy(ranked, (row) => row.points), ...spares];
  for (const [index, tieBreak] of tournament.scoring.tieBreaks.entries()) {
    const { of, isLowerBetter } = MEASURES[tieBreak];
    groups = groups.flatMap((group) => {
      const level = new Set(group.map(({ entrant }) => entrant.id));
      for (const row of group) row.tieBreaks.push(of(countedLines(row), { tournament, points, level }));
      return groupsBy(group, ({ tieBreaks }) => (isLowerBetter ? -1 : 1) * (tieBreaks[index] ?? 0));
    });
  }
  return groups.flatMap((group) => group.sort((one, other) => one.entrant.lot - other.entrant.lot));
}
