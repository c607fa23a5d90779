import type { VNode } from 'preact';
import { LoadFailure, Loading } from '../../components/MessagePage.tsx';
import { Page } from '../../components/Page.tsx';
import { Pairings } from '../../components/tournament/Pairings.tsx';
import { Standings } from '../../components/tournament/Standings.tsx';
import { useTournament } from '../../transport/tournaments.ts';

export function TournamentPage({ id }: { id: string }): VNode {
  const { value: view, error } = useTournament(id);
  if (!view) return error ? <LoadFailure error={error} /> : <Loading text="Loading…" />;
  return (
    <Page title={view.name} class="tournament">
      <h1 dir="auto">{view.name}</h1>
      <Pairings view={view} round={view.rounds.length} />
      <Standings view={view} />
    </Page>
  );
}
