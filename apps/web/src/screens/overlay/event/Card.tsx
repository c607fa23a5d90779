import type { VNode } from 'preact';
import { formatPoints } from '../../../components/tournament/words.ts';
import { Frame } from '../Frame.tsx';
import { Fitted } from '../panels/Fitted.tsx';
import { Standby } from '../Standby.tsx';
import { type Settings, showsTable } from '../settings.ts';
import { Logo } from './Banner.tsx';
import type { BoardProps } from './Board.tsx';
import { billingOf } from './billing.ts';
import { describeMoment, hasResults, ranked } from './standing.ts';
import { usePage } from './usePage.ts';
import './Card.css';

const LEADERS = 10;

function Hero({ view }: BoardProps): VNode {
  const { status, headline, detail } = billingOf(view);
  return (
    <section class="plate card-hero" aria-label="Event card" data-status={view.status}>
      <Fitted>
        <Logo view={view} />
        <h2>
          <bdi>{view.name}</bdi>
        </h2>
        <p class="plate-title">{status}</p>
        <h1>
          <bdi>{headline}</bdi>
        </h1>
        <p class="card-detail">
          <bdi>{detail}</bdi>
        </p>
      </Fitted>
    </section>
  );
}

/** The top of the standings or, until there are any, everybody who is playing. */
function Leaders({ view }: BoardProps): VNode {
  const isRanked = hasResults(view);
  const all = ranked(view);
  const { rows, first, label } = usePage(isRanked ? all.slice(0, LEADERS) : all, LEADERS);
  return (
    <section class="plate card-leaders" aria-label={isRanked ? 'Leaders' : 'Players'}>
      <header>
        <p class="plate-title">{isRanked ? 'Standings' : 'Players'}</p>
        <p class="muted one-line">{isRanked ? describeMoment(view) : label}</p>
      </header>
      <ol key={first} class="event-page">
        {rows.map(({ entrant, rank, name, points }) => (
          <li key={entrant} class="board-row" data-lit={isRanked && rank === 1}>
            {isRanked && <b class="board-number">{rank}</b>}
            <bdi class="board-name one-line">{name}</bdi>
            {isRanked && <b class="board-points">{formatPoints(points)}</b>}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Before the start, between rounds, and at the end. */
export function Card({ view }: BoardProps): VNode {
  return (
    <div class="event-card">
      <Hero view={view} />
      {ranked(view).length > 0 && <Leaders view={view} />}
    </div>
  );
}

/** As much of the card as a game's layout has room for, while no table is on air. */
export function Interval({ view, settings }: BoardProps & { settings: Settings }): VNode {
  const { layout, hole } = settings;
  if (!showsTable(layout)) {
    const { status, headline } = billingOf(view);
    return <Standby settings={settings} status={view.name} title={`${status}: ${headline}`} />;
  }
  return (
    <main class="overlay">
      {layout === 'table' ? (
        <Card view={view} />
      ) : (
        <Frame hole={hole} column={<Leaders view={view} />}>
          <Hero view={view} />
        </Frame>
      )}
    </main>
  );
}
