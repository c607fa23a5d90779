import { rowsByPoints } from './standings/by-points.ts';
import { settledWinners } from './standings/knockout.ts';
import type { TableResult, Tournament } from './tournament.ts';

/** Rounds and tables are numbered from 1. */
interface Place {
  readonly round: number;
  readonly table: number;
}

function withResult(tournament: Tournament, place: Place, result: TableResult | undefined): Tournament {
  const rounds = tournament.rounds.map((round, index) => {
    if (index !== place.round - 1) return round;
    const tables = round.tables.map((table, at) => (at === place.table - 1 ? { ...table, result } : table));
    return { ...round, tables };
  });
  return { ...tournament, rounds };
}

/** Why a table cannot be given this result, if it cannot. A drawn knockout game goes by the seeding, which a result from before the cut can change. */
export function cannotAmend(
  tournament: Tournament,
  place: Place,
  result: TableResult | undefined,
): string | undefined {
  const amended = withResult(tournament, place, result);
  const after = settledWinners(amended, rowsByPoints(amended));
  return settledWinners(tournament, rowsByPoints(tournament)).some((winner, index) => winner !== after[index])
    ? 'That would change who went through, and the knockout’s next round has been paired'
    : undefined;
}
