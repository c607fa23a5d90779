import { SEATS, type Seat } from '@sandtable/engine';
import type { MatchView } from '@sandtable/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { imageUrl, showsPictures } from '../library/pictures/images.ts';
import { Page } from './Page.tsx';
import { PicturesSwitch } from './PicturesSwitch.tsx';
import { ScenarioMap } from './ScenarioMap.tsx';
import { SettingList } from './SettingList.tsx';
import { type GameBundle, roleOf, rulesUrl } from './scenario-bundle.ts';
import './PreGamePage.css';

interface Props {
  readonly bundle: GameBundle;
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

type SeatProps = Pick<Props, 'bundle' | 'match'> & { readonly seat: Seat; readonly mine: boolean };

function SeatSummary({ bundle, match, seat, mine }: SeatProps): VNode {
  const { name, occupant, forceName } = match.seats[seat];
  const vacant = occupant === 'open' && !mine;
  const player = mine ? 'You' : name;
  return (
    <li class={`contender seat-${seat}`}>
      <small class="small-print">
        {roleOf(bundle, seat)}
        {player && ' · '}
        <bdi>{player}</bdi>
      </small>
      <b class={vacant ? 'contender-vacant' : undefined}>{vacant ? 'Open seat' : <bdi>{forceName}</bdi>}</b>
    </li>
  );
}

/** A game that is about to begin: its scenario, its table and who is at it. */
export function PreGamePage({ bundle, match, seat, title, status, tableOptions, children }: Props): VNode {
  const { name, summary, minutes, custom, settings, rolesInPlay } = bundle.scenario;
  const { mat } = bundle.layout;
  const hasPictures = mat !== undefined || bundle.fielded.some((force) => force?.pictures?.length);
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
          <bdi>{summary}</bdi> About {minutes} minutes.{' '}
          {custom && `This is the ${match.fixture ? 'organiser' : 'host'}’s own scenario. `}
          {rolesInPlay && 'The rules give each side its role when play begins. '}
          <a href={rulesUrl(match)} target="_blank" rel="noreferrer">
            Read the rules
          </a>
        </p>
        {(seat === null || seat !== match.host) && <SettingList settings={settings} />}
      </header>
      {children && <div class="briefing-side">{children}</div>}
      <div class="briefing-table sheet">
        <ul class="contenders">
          {SEATS.map((each) => (
            <SeatSummary key={each} bundle={bundle} match={match} seat={each} mine={each === seat} />
          ))}
        </ul>
        <ScenarioMap
          bundle={bundle}
          layout={bundle.layout}
          mat={mat && showsPictures().value ? imageUrl(mat, match.id) : undefined}
        />
        {bundle.system.hasStories && seat !== match.host && (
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
