import { SEATS } from '@sandtable/engine';
import { Flag, Tent } from 'lucide';
import type { VNode } from 'preact';
import { CampaignMap } from '../../../components/campaign/CampaignMap.tsx';
import { byControl, type CampaignEvent, isCampaign } from '../../../components/campaign/holdings.ts';
import { Crest } from '../../../components/campaign/Livery.tsx';
import { describeMeeting, scoreOf } from '../../../components/tournament/Pairings.tsx';
import { namesIn } from '../../../components/tournament/words.ts';
import { loadAtlas } from '../../../systems/campaign.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useLoadedOnAir } from '../useLoadedOnAir.ts';
import { Logo } from './Banner.tsx';
import type { BoardProps } from './Board.tsx';
import { describeMoment, hasLost } from './standing.ts';
import { usePage } from './usePage.ts';
import './MapBoard.css';

const ROWS = 8;
/** A game's row is this many times as tall as a crew's. */
const GAME_HEIGHT = 1.25;

function Crews({ view, turnsPages }: BoardProps & { view: CampaignEvent }): VNode {
  const { rows, first, label } = usePage(byControl(view), ROWS, turnsPages);
  return (
    <>
      <p class="map-board-columns">
        <span>Crews {label}</span> <span>Control</span>
      </p>
      <ol key={first} class="event-page">
        {rows.map(({ crew, control }) => (
          <li key={crew.entrant} class="board-row">
            <Crest livery={crew.livery} />
            <span class="board-name one-line">
              <bdi class="one-line">{crew.name}</bdi>
              <small class="map-board-line">
                {crew.player !== crew.name && (
                  <>
                    <bdi class="one-line">{crew.player}</bdi> ·{' '}
                  </>
                )}
                Tier {crew.tier} · Rep {crew.reputation}
              </small>
            </span>
            <b class="board-points">{control}</b>
          </li>
        ))}
      </ol>
    </>
  );
}

/** As many as there is room for under the crews. */
function LatestGames({ view }: { view: CampaignEvent }): VNode | null {
  const room = Math.max(0, Math.floor((ROWS - 1 - view.campaign.crews.length) / GAME_HEIGHT));
  const tables = view.rounds
    .flatMap((round) => round.tables)
    .filter(scoreOf)
    .reverse()
    .slice(0, room);
  const nameOf = namesIn(view);
  if (tables.length === 0) return null;
  return (
    <>
      <p class="map-board-columns">Latest games</p>
      <ol style={{ '--game-height': GAME_HEIGHT }}>
        {tables.map((table) => (
          <li key={table.game} class="board-row map-board-game" data-lit={!table.result}>
            <span class="board-name one-line">
              {SEATS.map((seat) => (
                <span key={seat} class="map-board-line" data-lost={hasLost(table, seat)}>
                  <bdi class="one-line">{nameOf(table.entrants[seat])}</bdi> <b>{scoreOf(table)?.[seat]}</b>
                </span>
              ))}
              <small class="one-line">{describeMeeting(table)}</small>
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

/** A campaign's map, beside its crews. Any other event has none, and shows nothing. */
export function MapBoard({ view, ...props }: BoardProps): VNode | null {
  const atlas = useLoadedOnAir(loadAtlas);
  if (!atlas || !isCampaign(view)) return null;
  return (
    <div class="map-board">
      <CampaignMap view={view} atlas={atlas} />
      <section class="plate" aria-label="Crews">
        <header>
          <Logo view={view} />
          <h1>
            <bdi>{view.name}</bdi>
          </h1>
          <p class="plate-title">{describeMoment(view)}</p>
        </header>
        <Crews view={view} {...props} />
        <LatestGames view={view} />
        <footer>
          <Icon of={Flag} /> Most Control <Icon of={Tent} /> Home Turf
        </footer>
      </section>
    </div>
  );
}
