import { count } from '@sandtable/engine';
import type { OrganiserView } from '@sandtable/protocol';
import { ExternalLink } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { Eyebrow } from '../../components/Eyebrow.tsx';
import { Failure } from '../../components/Failure.tsx';
import { LoadFailure, Loading, MessagePage } from '../../components/MessagePage.tsx';
import { Page } from '../../components/Page.tsx';
import { JudgeControls } from '../../components/tournament/judge/JudgeControls.tsx';
import { OnAir } from '../../components/tournament/OnAir.tsx';
import { FORMAT_NAMES } from '../../components/tournament/words.ts';
import { organiserSecret } from '../../storage/organising.ts';
import { oneOf } from '../../storage/parsers.ts';
import { hasStatus } from '../../transport/call.ts';
import { getOrganiserView, takeOrganiserLink } from '../../transport/organiser.ts';
import { useLive } from '../../transport/useLive.ts';
import { Banner } from '../../ui/Banner.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useReloadOnNewFragment } from '../../ui/useReloadOnNewFragment.ts';
import { Calls, useChimeForCalls } from './Calls.tsx';
import { Entrants } from './entrants/Entrants.tsx';
import { NextStep } from './NextStep.tsx';
import { hasListToRead } from './next-step.ts';
import { Results } from './Results.tsx';
import { Settings } from './Settings.tsx';
import { ShareButton } from './ShareButton.tsx';
import { DraftReview } from './tables/DraftReview.tsx';
import { HoldUps } from './tables/HoldUps.tsx';
import { type Place, TableBoard } from './tables/TableBoard.tsx';
import { TABS, type Tab } from './tabs.ts';
import { useKept } from './useKept.ts';
import { type Running, useRequest } from './useRequest.ts';
import './organiser.css';

function firstTab({ status, draft }: OrganiserView): Tab {
  if (status === 'finished') return 'Standings';
  return status === 'playing' || draft ? 'Tables' : 'Entrants';
}

function Heading({ view }: { view: OrganiserView }): VNode {
  const { name, logo, format, entrants, rounds, roundCount, links } = view;
  const facts = [
    'Organiser',
    FORMAT_NAMES[format],
    count(entrants.length, 'entrant'),
    ...(rounds.length > 0 ? [`Round ${rounds.length} of ${roundCount}`] : []),
  ];
  return (
    <header class="page-heading organiser-heading">
      {logo && <img class="organiser-logo" src={pageUrl(logo)} alt="" />}
      <div class="organiser-title">
        <Eyebrow facts={facts} />
        <h1 dir="auto">{name}</h1>
      </div>
      <div class="button-row">
        <a class="button" href={links.page} target="_blank" rel="noopener">
          <Icon of={ExternalLink} /> Public page
        </a>
        <ShareButton view={view} />
      </div>
    </header>
  );
}

function Organiser({ event, outage }: { event: Running; outage: Error | undefined }): VNode {
  const { view } = event;
  const request = useRequest(event);
  const chosen = useKept(`tab.${view.id}`, oneOf(...TABS));
  // Only a press changes the tab, so that another device cannot take this one from its work.
  const [opened] = useState(() => firstTab(view));
  const [judged, setJudged] = useState<Place>();
  useChimeForCalls(view.calls);
  const tab = chosen.value ?? opened;
  const setTab = (next: Tab): void => chosen.set(() => next);
  const tabs = useRef<HTMLElement>(null);
  /** The button that was pressed is about to go, so the focus follows. */
  function leadTo(next: Tab): void {
    setTab(next);
    tabs.current?.querySelectorAll('button')[TABS.indexOf(next)]?.focus();
  }
  const toRead = view.entrants.filter(hasListToRead).length;
  const parts = { event, request };
  const news = view.calls.length > 0 ? `● ${count(view.calls.length, 'call')} for the judge · ` : '';

  return (
    <Page title={`${news}${view.name}`} class="organiser">
      {outage && <Banner title="This page is not up to date.">{outage.message} It keeps trying.</Banner>}
      <Heading view={view} />
      <Calls view={view} onJudge={setJudged} />
      <NextStep {...parts} tab={tab} onTab={leadTo} />
      <HoldUps {...parts} onJudge={setJudged} />
      <nav ref={tabs} class="organiser-tabs" aria-label="Parts of the event">
        {TABS.map((each) => (
          <button
            key={each}
            type="button"
            class="bare-button"
            aria-current={each === tab}
            onClick={() => setTab(each)}
          >
            {each}
            {each === 'Entrants' && toRead > 0 && (
              <span class="organiser-badge" aria-hidden="true">
                {toRead}
              </span>
            )}
          </button>
        ))}
      </nav>
      {tab === 'Entrants' && <Entrants {...parts} />}
      {tab === 'Tables' && view.draft && <DraftReview {...parts} draft={view.draft} />}
      {tab === 'Tables' && (view.rounds.length > 0 || !view.draft) && (
        <TableBoard key={view.rounds.length} event={event} isLive={!outage} onJudge={setJudged} />
      )}
      {tab === 'Standings' && <Results view={view} />}
      {tab === 'On air' && <OnAir tournament={view} secret={organiserSecret(view.id)} />}
      {tab === 'Settings' && <Settings {...parts} />}
      {request.error && (
        <div class="organiser-failure">
          <Failure error={request.error} />
          <Button label="Dismiss" onClick={request.dismiss} />
        </div>
      )}
      {judged && (
        <JudgeControls
          view={view}
          {...judged}
          secret={organiserSecret(view.id)}
          onChanged={event.reload}
          onClose={() => setJudged(undefined)}
        />
      )}
    </Page>
  );
}

function NotTheOrganiser({ id }: { id: string }): VNode {
  return (
    <MessagePage
      title="This page is the organiser’s"
      text="Open it by the whole of the organiser’s link, or on a device of the player who made the event."
    >
      <a class="button large primary" href={pageUrl(`/event/${id}`)}>
        The event’s public page
      </a>
    </MessagePage>
  );
}

function OrganiserPage({ id }: { id: string }): VNode {
  const { value: view, error, show, reload } = useLive((signal) => getOrganiserView(id, signal));
  useReloadOnNewFragment();
  if (hasStatus(error, 401, 403)) return <NotTheOrganiser id={id} />;
  if (hasStatus(error, 404))
    return (
      <MessagePage
        title="No such event"
        text="This server has no event at this address. It may have been deleted, or part of the link may be missing."
      />
    );
  if (!view) return error ? <LoadFailure error={error} /> : <Loading text="Opening the event…" />;
  return <Organiser event={{ view, show, reload }} outage={error} />;
}

export async function loadOrganiserPage(id: string): Promise<VNode> {
  await takeOrganiserLink(id);
  return <OrganiserPage id={id} />;
}
