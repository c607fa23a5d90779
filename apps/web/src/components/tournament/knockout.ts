import { opponent, type Seat } from '@sandtable/engine';
import type { TableView, TournamentView } from '@sandtable/protocol';
import type { TableResult } from '@sandtable/tournament';

/** After a draw, the one who went through stands higher. */
export function isKnockedOut(
  { standings }: Pick<TournamentView, 'standings'>,
  { entrants, result }: TableView,
  seat: Seat,
): boolean {
  if (!result) return false;
  if (result.winner !== null || result.ending === 'no-show') return result.winner !== seat;
  const placeOf = (each: Seat): number => standings.findIndex(({ entrant }) => entrant === entrants[each]);
  return placeOf(seat) > placeOf(opponent(seat));
}

function decidedBy({ score, destroyed }: TableResult): string {
  if (score[0] !== score[1]) return 'the score';
  return destroyed[0] !== destroyed[1] ? 'points destroyed' : 'the seeding';
}

/** "won on the score", for a seat in a knockout's game that was drawn. Otherwise it is undefined. */
export function settledDraw(
  view: Pick<TournamentView, 'standings'>,
  table: TableView,
  seat: Seat,
): string | undefined {
  const { result } = table;
  if (!result || result.winner !== null || result.ending === 'no-show') return undefined;
  return `${isKnockedOut(view, table, seat) ? 'lost' : 'won'} on ${decidedBy(result)}`;
}
