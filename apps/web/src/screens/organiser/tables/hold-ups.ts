import { opponent, SEATS } from '@sandtable/engine';
import type { TableView, TournamentView } from '@sandtable/protocol';

/** An entrant whom a campaign waits for. */
export interface HoldUp {
  readonly entrant: string;
  readonly task: 'story' | 'preparing' | 'absent';
  /** The table that waits, if one does. Rounds and tables are numbered from 1. */
  readonly table?: { readonly round: number; readonly table: number; readonly opponent: string };
}

function atTable({ entrants, meeting, progress, result }: TableView, round: number, table: number): HoldUp[] {
  if (result || !meeting) return [];
  return SEATS.flatMap((seat): HoldUp | [] => {
    const [entrant, other] = [entrants[seat], opponent(seat)];
    const place = { round, table, opponent: entrants[other] };
    if (meeting.stage !== 'ready')
      return meeting.awaits.includes(entrant) ? { entrant, task: meeting.stage, table: place } : [];
    const isLate = progress?.status === 'waiting' && !progress.arrived[seat] && progress.arrived[other];
    return isLate ? { entrant, task: 'absent', table: place } : [];
  });
}

/** Those who keep a table waiting come first. A bot never takes long. */
export function holdUpsOf({ campaign, rounds, entrants }: TournamentView): HoldUp[] {
  const atTables = rounds.flatMap(({ tables }, round) =>
    tables.flatMap((table, index) => atTable(table, round + 1, index + 1)),
  );
  const others = (campaign?.crews ?? [])
    .filter(
      ({ entrant, isInStoryPhase }) => isInStoryPhase && !atTables.some((each) => each.entrant === entrant),
    )
    .map(({ entrant }): HoldUp => ({ entrant, task: 'story' }));
  return [...atTables, ...others].filter(
    ({ entrant }) => !entrants.some(({ id, bot }) => id === entrant && bot),
  );
}
