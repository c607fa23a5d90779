import { Hammer } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../net/address.ts';
import { listScenarios } from '../../net/api.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { type Kit, loadKit } from '../parts/kit.ts';
import { LoadFailure } from '../parts/Notice.tsx';
import { Page } from '../parts/Page.tsx';
import { OwnGames } from './OwnGames.tsx';
import { PublicGames } from './PublicGames.tsx';
import { ScenarioCard } from './ScenarioCard.tsx';
import './FrontPage.css';

async function loadKits(): Promise<Kit[]> {
  const scenarios = await listScenarios();
  return Promise.all(scenarios.map(({ id }) => loadKit(id)));
}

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
  const { value: kits, error } = useLoaded(loadKits);
  if (error) return <LoadFailure error={error} />;

  const credits = new Set(kits?.map(({ system }) => system.credit));
  return (
    <Page title="Miniature wargames in the browser" class="front">
      <header>
        <h1>
          Real inches. <span>No arguments.</span>
        </h1>
        <p class="lede">
          Miniature wargames in the browser, on a shared table that measures, rolls and referees. Send a
          friend a link, or play solo: no account, nothing to install.
        </p>
        <p>
          <a class="button" href={pageUrl('/workshop')}>
            <Icon of={Hammer} /> Your own forces and scenarios
          </a>
        </p>
      </header>
      {!kits && <Placeholders />}
      {kits && (
        <>
          <ul class="scenarios" aria-label="Scenarios">
            {kits.map((kit) => (
              <ScenarioCard key={kit.scenario.id} kit={kit} />
            ))}
          </ul>
          <PublicGames kits={kits} />
          <OwnGames kits={kits} />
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
