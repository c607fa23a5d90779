import { Hammer } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { LoadFailure } from '../../components/MessagePage.tsx';
import { Page } from '../../components/Page.tsx';
import { RecoveryPrompt } from '../../components/RecoveryPrompt.tsx';
import { storedGames } from '../../storage/game-keys.ts';
import { listScenarios } from '../../transport/api.ts';
import { syncName } from '../../transport/me.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { AnyGame } from './AnyGame.tsx';
import { Challenges } from './Challenges.tsx';
import { LiveGames } from './LiveGames.tsx';
import { OpenGames, Replays } from './OwnGames.tsx';
import { ScenarioCard } from './ScenarioCard.tsx';
import { ShelfLinks, Shelves } from './Shelves.tsx';
import { useGames } from './useGames.ts';
import './FrontPage.css';

/** The cards' outlines, so that the page has its shape from the start. */
function Placeholders(): VNode {
  return (
    <div class="scenarios" role="status">
      {['Setting the tables…', '', '', ''].map((text, index) => (
        <div key={index} class="scenario-card scenario-card-awaited">
          <p class="scenario-card-blank">{text}</p>
        </div>
      ))}
    </div>
  );
}

export function FrontPage(): VNode {
  const { value: scenarios, error } = useLoaded(listScenarios);
  const me = useLoaded(syncName);
  const games = useGames();
  // What the browser has stored decides it at once, so that the heading changes size only on a new device.
  const [hasPlayedHere] = useState(() => storedGames(['game']).length > 0);
  const hasGames = hasPlayedHere || !!games.own.games?.length;
  if (error) return <LoadFailure error={error} />;

  const credits = new Set(scenarios?.map(({ credit }) => credit));
  const isReady = scenarios && games.isSettled && (me.value !== undefined || !!me.error);
  return (
    <Page title="Miniature wargames in the browser" class={hasGames ? 'front front-returning' : 'front'}>
      <header>
        <h1>
          Real inches. <span>No arguments.</span>
        </h1>
        <p class="lede">
          Miniature wargames in the browser, on a shared table that measures, rolls and referees. Send a
          friend a link, or play solo: no account, nothing to install.
        </p>
        <p class="button-row">
          <a class="button" href={pageUrl('/workshop')}>
            <Icon of={Hammer} /> Your own forces and scenarios
          </a>
          <a class="button" href={pageUrl('/events')}>
            Events
          </a>
        </p>
      </header>
      <OpenGames games={games} />
      {me.value?.hasSomethingToLose && (
        <Lazy load={async () => (await import('./WaitingPhases.tsx')).WaitingPhases} props={{}} />
      )}
      {me.value?.hasEvents && (
        <Lazy load={async () => (await import('./OwnTournaments.tsx')).OwnTournaments} props={{}} />
      )}
      {isReady && games.open?.isOn && <Challenges challenges={games.open.challenges} scenarios={scenarios} />}
      {games.isSettled && <LiveGames games={games} />}
      {!isReady && <Placeholders />}
      {isReady && (
        <>
          <RecoveryPrompt me={me.value} />
          {scenarios
            .filter(({ hasBots }) => !hasBots)
            .map((scenario) => (
              <AnyGame key={scenario.id} scenario={scenario} />
            ))}
          <ShelfLinks scenarios={scenarios} />
          <ul class="scenarios" aria-label="Scenarios">
            {scenarios
              .filter(({ founding, hasBots }) => founding && hasBots)
              .map((scenario) => (
                <ScenarioCard key={scenario.id} scenario={scenario} />
              ))}
          </ul>
          <Replays games={games} />
          <Shelves scenarios={scenarios} />
          <p>
            <a href={pageUrl('/replay')}>Open a game’s record</a>
          </p>
          <footer>
            Sandtable is unofficial, and its art and forces are its own. {[...credits].join(' ')}
          </footer>
        </>
      )}
    </Page>
  );
}
