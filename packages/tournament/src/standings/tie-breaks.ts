import { sum } from '../sum.ts';
import type { Line, TieBreak, Tournament } from '../tournament.ts';
import { isWin } from './lines.ts';

interface Field {
  readonly tournament: Tournament;
  /** The points of each entrant who has a rank. */
  readonly points: ReadonlyMap<string, number>;
  /** Those who are level with the entrant on all that has been tried so far. */
  readonly level: ReadonlySet<string>;
}

interface Measure {
  readonly of: (lines: readonly Line[], field: Field) => number;
  readonly isLowerBetter?: true;
}

/** An average, so that a bye does not count against its holder. */
function opponentsPoints(lines: readonly Line[], { points }: Field): number {
  const theirs = lines.flatMap(({ opponent }) => points.get(opponent ?? '') ?? []);
  return Math.round((100 * sum(theirs, (each) => each)) / Math.max(1, theirs.length)) / 100;
}

function headToHead(lines: readonly Line[], { tournament, level }: Field): number {
  const against = lines.filter(({ opponent, verdict }) => level.has(opponent ?? '') && verdict !== 'drawn');
  return sum(against, ({ verdict }) => (isWin(tournament, verdict) ? 1 : -1));
}

export const MEASURES: Readonly<Record<TieBreak, Measure>> = {
  score: { of: (lines) => sum(lines, ({ score }) => score[0]) },
  'score-margin': { of: (lines) => sum(lines, ({ score }) => score[0] - score[1]) },
  destroyed: { of: (lines) => sum(lines, ({ destroyed }) => destroyed[0]) },
  'destroyed-margin': { of: (lines) => sum(lines, ({ destroyed }) => destroyed[0] - destroyed[1]) },
  'fewest-lost': { of: (lines) => sum(lines, ({ destroyed }) => destroyed[1]), isLowerBetter: true },
  opponents: { of: opponentsPoints },
  'head-to-head': { of: headToHead },
  wins: { of: (lines, { tournament }) => lines.filter(({ verdict }) => isWin(tournament, verdict)).length },
};
