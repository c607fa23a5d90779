import type { TournamentSummary } from '@sandtable/protocol';
import { Plus, Tent } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { ErrorMessage, Page } from '../../components/Page.tsx';
import { useListedTournaments, useOwnTournaments } from '../../transport/tournaments.ts';
import { Icon } from '../../ui/Icon.tsx';
import { GameList } from '../home/GameList.tsx';
import { TournamentRow } from '../home/TournamentRow.tsx';
import './TournamentsPage.css';

function List({ title, items }: { title: string; items: readonly TournamentSummary[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <GameList title={title}>
      {items.map((summary) => (
        <TournamentRow key={summary.id} summary={summary} />
      ))}
    </GameList>
  );
}

function Lists({ own, listed }: Record<'own' | 'listed', readonly TournamentSummary[]>): VNode {
  const others = listed.filter(({ id }) => !own.some((each) => each.id === id));
  return (
    <>
      <List title="Your events" items={own.filter(({ status }) => status !== 'finished')} />
      <List title="Coming up" items={others.filter(({ status }) => status === 'waiting')} />
      <List title="Under way" items={others.filter(({ status }) => status === 'playing')} />
      <List title="Finished" items={[...own, ...others].filter(({ status }) => status === 'finished')} />
      {listed.length === 0 && (
        <p class="muted">
          No event is listed on this server just now. For one that is not listed, ask its organiser for the
          link.
        </p>
      )}
    </>
  );
}

/** The server's listed events, and the player's own. */
export function TournamentsPage(): VNode {
  const [own, listed] = [useOwnTournaments(), useListedTournaments()];
  const error = listed.error ?? own.error;
  return (
    <Page title="Events" class="tournaments-page">
      <header class="page-heading">
        <div class="stack">
          <h1>Events</h1>
          <p class="lede">
            Tournaments, leagues and campaigns, where pairings are made for you and results come in by
            themselves.
          </p>
        </div>
        <div class="button-row">
          <a class="button large" href={pageUrl('/events/solo')}>
            <Icon of={Tent} /> Play a campaign alone
          </a>
          <a class="button large primary" href={pageUrl('/events/new')}>
            <Icon of={Plus} /> Run an event
          </a>
        </div>
      </header>
      <ErrorMessage text={error?.message} />
      {own.value && listed.value ? (
        <Lists own={own.value} listed={listed.value} />
      ) : (
        !error && <p role="status">Loading…</p>
      )}
    </Page>
  );
}
