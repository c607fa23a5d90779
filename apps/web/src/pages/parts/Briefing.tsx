import { SEATS, type Seat } from '@sandtable/engine';
import type { MatchView } from '@sandtable/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { PicturesSwitch } from '../../pictures/PicturesSwitch.tsx';
import { imageUrl, showsPictures } from '../../pictures/showing.ts';
import { type GameKit, type Kit, roleOf, rulesUrl } from './kit.ts';
import { Page } from './Page.tsx';
import { ScenarioMap } from './ScenarioMap.tsx';
import './Briefing.css';

interface Props {
  readonly kit: GameKit;
  readonly match: MatchView;
  /** The reader's seat, or the one on offer to them. */
  readonly seat: Seat | null;
  /** For the browser's tab, before the scenario's name. */
  readonly title: string;
  /** What is going on, in a few words. */
  readonly status: ComponentChildren;
  /** Shown below the map. */
  readonly tableOptions?: ComponentChildren;
  /** Shown beside the map. */
  readonly children?: ComponentChildren;
}

function Contender({
  kit,
  match,
  seat,
  mine,
}: {
  kit: Kit;
  match: MatchView;
  seat: Seat;
  mine: boolean;
}): VNode {
  const { name, occupant, forceName } = match.seats[seat];
  const vacant = occupant === 'open' && !mine;
  const player = mine ? 'You' : name;
  return (
    <li class={`contender seat-${seat}`}>
      <small>
        {roleOf(kit, seat)}
        {player && ' · '}
        <bdi>{player}</bdi>
      </small>
      <b class={vacant ? 'contender-vacant' : undefined}>{vacant ? 'Open seat' : <bdi>{forceName}</bdi>}</b>
    </li>
  );
}

/** A game that is about to begin: its scenario, its table and who is at it. */
export function Briefing({ kit, match, seat, title, status, tableOptions, children }: Props): VNode {
  const { name, summary, minutes, custom } = kit.scenario;
  const { mat } = kit.layout;
  const hasPictures = mat !== undefined || kit.fielded.some((force) => force?.pictures?.length);
  return (
    <Page title={`${title} · ${name}`} class={children ? 'briefing' : 'briefing briefing-alone'}>
      <header>
        <p class="eyebrow" aria-live="polite">
          {status}
        </p>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p class="lede">
          <bdi>{summary}</bdi> About {minutes} minutes. {custom && 'This is the host’s own scenario. '}
          <a href={rulesUrl(match)} target="_blank" rel="noreferrer">
            Read the rules
          </a>
        </p>
      </header>
      {children && <div class="briefing-side">{children}</div>}
      <div class="briefing-table sheet">
        <ul class="contenders">
          {SEATS.map((each) => (
            <Contender key={each} kit={kit} match={match} seat={each} mine={each === seat} />
          ))}
        </ul>
        <ScenarioMap
          kit={kit}
          layout={kit.layout}
          mat={mat && showsPictures().value ? imageUrl(mat, match.id) : undefined}
        />
        {kit.system.hasStories && seat !== match.host && (
          <p class="muted">
            Location: <bdi>{match.location}</bdi>
          </p>
        )}
        {hasPictures && <PicturesSwitch />}
        {tableOptions}
      </div>
    </Page>
  );
}
