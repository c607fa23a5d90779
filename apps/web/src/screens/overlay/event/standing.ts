import { opponent, type Seat } from '@sandtable/engine';
import type { TableView, TournamentView } from '@sandtable/protocol';
import { currentTables, type NumberedTable } from '../../../components/tournament/current-tables.ts';
import { tieBreakOf } from '../../../components/tournament/knockout.ts';
import { roundName } from '../../../components/tournament/words.ts';

export function isRoundOver(view: TournamentView): boolean {
  return view.rounds.length > 0 && currentTables(view).every(({ result }) => result);
}

/** Until then, the order is only the lot's. */
export function hasResults({ rounds }: TournamentView): boolean {
  return rounds.some(({ tables }) => tables.some(({ result }) => result));
}

/** A spare player has no rank. */
export function ranked({ standings }: TournamentView): TournamentView['standings'] {
  return standings.filter(({ rank }) => rank !== null);
}

/** How far the event has got: "After Round 2". */
export function describeMoment(view: TournamentView): string {
  if (view.status === 'finished') return 'Final';
  if (view.rounds.length === 0) return 'Starting soon';
  const round = roundName(view, view.rounds.length);
  return isRoundOver(view) ? `After ${round}` : `${round} in play`;
}

export function hasLost({ result }: TableView, seat: Seat): boolean {
  return !!result && result.winner !== null && result.winner !== seat;
}

/** It has lost the game, or a knockout's tie-break. */
export function isBeaten(view: TournamentView, table: NumberedTable, seat: Seat): boolean {
  return hasLost(table, seat) || tieBreakOf(view, table.round, table)?.seat === opponent(seat);
}
