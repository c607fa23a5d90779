import { type Chapter, type Layout, SEATS } from '@sandtable/engine';
import { formatInches } from '@sandtable/geometry';
import type { VNode } from 'preact';
import { LoadFailure, Loading, MessagePage } from '../../components/MessagePage.tsx';
import { Page } from '../../components/Page.tsx';
import { ScenarioMap } from '../../components/ScenarioMap.tsx';
import { SettingList } from '../../components/SettingList.tsx';
import {
  type GameBundle,
  isSolo,
  loadBundle,
  loadGameBundle,
  roleOf,
  type ScenarioBundle,
} from '../../components/scenario-bundle.ts';
import { fragmentUrl } from '../../components/useFragment.ts';
import { loadSkin } from '../../systems/index.ts';
import type { Skin } from '../../systems/skin.ts';
import { getRulebook } from '../../transport/api.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { Legend, Rule } from './Rule.tsx';
import { useTarget } from './useTarget.ts';
import './RulesPage.css';

function Contents({ rulebook, target }: { rulebook: readonly Chapter[]; target: string }): VNode {
  return (
    <nav aria-label="Contents">
      {rulebook.map(({ title, entries }, index) => (
        <div key={index}>
          <a href={fragmentUrl(`chapter-${index + 1}`)}>{title}</a>
          <ul>
            {entries.map(({ id, name }) => (
              <li key={id}>
                <a href={fragmentUrl(id)} aria-current={id === target ? 'location' : undefined}>
                  {name}
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}

interface Rules {
  readonly bundle: ScenarioBundle;
  readonly layout: Layout | undefined;
  readonly rulebook: readonly Chapter[];
  readonly skin: Skin;
}

/** A player's own scenario, table or settings are known only to their game, which the address then names. */
async function loadRules(id: string): Promise<Rules> {
  const game = new URLSearchParams(location.search).get('game') ?? undefined;
  const [bundle, rulebook] = await Promise.all([
    game ? loadGameBundle(game) : loadBundle(id),
    getRulebook(id, game),
  ]);
  return {
    bundle,
    layout: (bundle as Partial<GameBundle>).layout,
    rulebook,
    skin: await loadSkin(bundle.system.id),
  };
}

function Rulebook({ bundle, layout, rulebook, skin }: Rules): VNode {
  const { scenario, system } = bundle;
  const owners = scenario.rolesInPlay
    ? []
    : SEATS.filter((seat) => scenario.zones.some((zone) => zone.seat === seat));
  const target = useTarget();
  return (
    <Page title={`${scenario.name} rules`} class="rules">
      {system.foreword && (
        <aside class="rules-foreword" aria-label="Before you read">
          <b>Before you read</b>
          <p>{system.foreword}</p>
        </aside>
      )}
      <header>
        <div>
          <p class="eyebrow">
            {system.name} rules{isSolo(bundle) && ' · for one player'}
          </p>
          <h1>
            <bdi>{scenario.name}</bdi>
          </h1>
          <p class="lede" dir="auto">
            {scenario.summary}
          </p>
          <SettingList settings={scenario.settings} />
          <Legend />
        </div>
        <figure style={{ '--map-shape': scenario.width / scenario.depth }}>
          <ScenarioMap bundle={bundle} layout={layout} />
          <figcaption class="small-print">
            {formatInches(scenario.width)} × {formatInches(scenario.depth)}
            {(layout || scenario.layouts.length === 1) && ` · ${(layout ?? scenario.layouts[0])?.name}`}
            {owners.map((seat) => (
              <b key={seat} class={`seat-${seat}`}>
                {roleOf(bundle, seat)}
              </b>
            ))}
          </figcaption>
        </figure>
      </header>
      <Contents rulebook={rulebook} target={target} />
      <div class="rules-chapters">
        {rulebook.map(({ title, entries }, index) => (
          <section key={index} id={`chapter-${index + 1}`}>
            <h2>{title}</h2>
            {entries.map((entry) => (
              <Rule
                key={entry.id}
                entry={entry}
                icon={skin.icons[entry.id]}
                link={fragmentUrl(entry.id)}
                targeted={entry.id === target}
              />
            ))}
          </section>
        ))}
        <footer>Sandtable is unofficial, and these words are its own. {system.credit}</footer>
      </div>
    </Page>
  );
}

export function RulesPage({ id }: { id: string }): VNode {
  const { value: rules, error } = useLoaded(() => loadRules(id));
  if (error) {
    const missing = (
      <MessagePage title="No such scenario" text="The front page lists the scenarios that this server has." />
    );
    return <LoadFailure error={error} missing={missing} />;
  }
  return rules ? <Rulebook {...rules} /> : <Loading text="Fetching the rules…" />;
}
