import { historiesOf } from '../history.ts';
import type { Standing, Tournament } from '../tournament.ts';
import { type Row, rowsByPoints } from './by-points.ts';
import { bracketOf } from './knockout.ts';

/** Best first. Somebody who is out without ever having been paired is not listed. */
export function standingsOf(tournament: Tournament): Standing[] {
  const byPoints = rowsByPoints(tournament);
  const { reached, alive } = bracketOf(tournament, byPoints);
  const historyOf = historiesOf(tournament);

  /** Of two who reached the same round of a knockout, one who is still in it comes first. */
  function progressOf({ entrant: { id, isSpare } }: Row): number {
    const round = isSpare ? undefined : reached.get(id);
    return round === undefined ? 0 : 2 * round + Number(alive.includes(id));
  }

  function aheadBy(row: Row, next: Row | undefined): Standing['aheadBy'] {
    if (!next || next.entrant.isSpare) return null;
    if (progressOf(row) !== progressOf(next)) return 'knockout';
    if (row.points !== next.points) return 'points';
    const differs = (_: unknown, index: number): boolean => row.tieBreaks[index] !== next.tieBreaks[index];
    return tournament.scoring.tieBreaks.find(differs) ?? 'lot';
  }

  const rows = byPoints
    .filter(({ entrant, lines }) => !entrant.isOut || lines.length + historyOf(entrant.id).seats.length > 0)
    .sort((one, other) => progressOf(other) - progressOf(one));
  return rows.map((row, index) => ({
    entrant: row.entrant.id,
    rank: row.entrant.isSpare ? null : index + 1,
    points: row.points,
    tieBreaks: row.tieBreaks,
    aheadBy: aheadBy(row, rows[index + 1]),
    lines: row.lines,
  }));
}
