import type { ScenarioSummary, TournamentView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { isCampaign } from '../../components/campaign/holdings.ts';
import { LoadFailure, Loading, MessagePage } from '../../components/MessagePage.tsx';
import { Page } from '../../components/Page.tsx';
import { useFetched } from '../../components/useFetched.ts';
import { listScenarios } from '../../transport/api.ts';
import { hasStatus } from '../../transport/call.ts';
import { type LiveEntry, useEntry, useTournament } from '../../transport/tournaments.ts';
import { Banner } from '../../ui/Banner.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import { OwnPart } from './entry/OwnPart.tsx';
import { useCallToTable } from './entry/useCallToTable.ts';
import { Heading } from './Heading.tsx';
import { Podium } from './Podium.tsx';
import { Rounds } from './Rounds.tsx';
import { Sections } from './Sections.tsx';
import { Terms } from './Terms.tsx';
import './TournamentPage.css';
import '../../styles/paper.css';
import './print.css';

interface Props {
  readonly view: TournamentView;
  readonly entry: LiveEntry;
  readonly scenarios: readonly ScenarioSummary[];
  readonly isStale: boolean;
  onProgress(): void;
}

function Tournament({ view, entry, scenarios, isStale, onProgress }: Props): VNode {
  const call = useCallToTable(entry.value);
  return (
    <Page title={call ? `● ${call} · ${view.name}` : view.name} class="tournament printable">
      {isStale && (
        <Banner title="Out of touch with the server.">
          This page will catch up by itself when it answers.
        </Banner>
      )}
      <Heading view={view} />
      <Podium view={view} />
      {isCampaign(view) ? (
        <Lazy
          load={async () => (await import('./campaign/Campaign.tsx')).Campaign}
          props={{ view, entry, scenarios, onProgress }}
        />
      ) : (
        <>
          <OwnPart view={view} entry={entry} scenarios={scenarios} />
          <Sections view={view} own={entry.value?.entrant.id} scenarios={scenarios} />
          <aside class="no-print" aria-label="About this event">
            <Rounds view={view} scenarios={scenarios} />
            <Terms view={view} />
          </aside>
        </>
      )}
    </Page>
  );
}

function MissingTournament(): VNode {
  return (
    <MessagePage
      title="No such event"
      text="This server has no event at this address. It may have been removed, or part of the link may be missing."
    >
      <a class="button large primary" href={pageUrl('/events')}>
        All events
      </a>
    </MessagePage>
  );
}

/** An event's public page, with the reader's own part in it at the top. */
export function TournamentPage({ id }: { id: string }): VNode {
  const { value: view, error, reload } = useTournament(id);
  const entry = useEntry(id);
  const { value: scenarios } = useFetched(listScenarios);
  if (hasStatus(error, 404)) return <MissingTournament />;
  if (error && !view) return <LoadFailure error={error} />;
  // The entry is waited for, so that it does not push the rest of the page down when it comes.
  if (!view || !scenarios || (entry.value === undefined && !entry.error)) return <Loading text="Loading…" />;

  function catchUp(): void {
    reload();
    entry.reload();
  }
  const change: LiveEntry['change'] = (body) => entry.change(body).then(reload);
  return (
    <Tournament
      view={view}
      entry={{ ...entry, change }}
      scenarios={scenarios}
      isStale={!!error}
      onProgress={catchUp}
    />
  );
}
