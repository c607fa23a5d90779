import { opponent, type Seat } from '@sandtable/engine';
import type { TableView, TournamentView } from '@sandtable/protocol';
import type { TableResult } from '@sandtable/tournament';
import { namesIn, stageOfRound } from './words.ts';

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

/** Who won a knockout's drawn game, and a sentence that says how. Any other table has none. */
export function tieBreakOf(
  view: TournamentView,
  round: number,
  table: TableView,
): { seat: Seat; text: string } | undefined {
  if (stageOfRound(view, round) !== 'knockout') return undefined;
  const seat = isKnockedOut(view, table, 0) ? 1 : 0;
  const verdict = settledDraw(view, table, seat);
  return verdict ? { seat, text: `${namesIn(view)(table.entrants[seat])} ${verdict}` } : undefined;
}
