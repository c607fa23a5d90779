import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { useOwnTournaments } from '../../transport/tournaments.ts';
import { GameList } from './GameList.tsx';
import { TournamentRow } from './TournamentRow.tsx';

/** The unfinished events that the player runs or plays in. */
export function OwnTournaments(): VNode | null {
  const unfinished = useOwnTournaments().value?.filter(({ status }) => status !== 'finished');
  if (!unfinished?.length) return null;
  return (
    <GameList title="Your events" beside={<a href={pageUrl('/events')}>All events</a>}>
      {unfinished.map((summary) => (
        <TournamentRow key={summary.id} summary={summary} />
      ))}
    </GameList>
  );
}
