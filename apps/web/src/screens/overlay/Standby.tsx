import type { MatchView, SeatView } from '@sandtable/protocol';
import type { ComponentChildren, VNode } from 'preact';
import type { GameStore } from '../../transport/store.ts';
import { Frame } from './Frame.tsx';
import type { Settings } from './settings.ts';
import './Standby.css';

const DEFAULT_NAMES = { open: 'Open seat', human: 'A player', bot: 'The bot', table: 'The table' };

function statusOf({ status, match }: GameStore): string {
  if (status.value === 'missing') return 'No such game';
  if (status.value !== 'live') return 'Connecting…';
  return match.value?.status === 'waiting' ? 'Starting soon' : 'Setting the table…';
}

function nameOf({ name, occupant }: SeatView): string {
  return name || DEFAULT_NAMES[occupant];
}

function Players({ seats }: Pick<MatchView, 'seats'>): VNode {
  return (
    <p class="standby-billing">
      <bdi class="seat-0 one-line">{nameOf(seats[0])}</bdi>
      <span class="muted">vs</span>
      <bdi class="seat-1 one-line">{nameOf(seats[1])}</bdi>
    </p>
  );
}

interface Props {
  readonly settings: Settings;
  readonly banner?: ComponentChildren;
  readonly status: string;
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** What a stream shows until there is a game, in the place that the layout will take. */
export function Standby({ settings: { layout, hole }, banner, status, title, children }: Props): VNode {
  const card = (
    <section class="plate standby">
      <p class="plate-title" role="status">
        {status}
      </p>
      <h1>{title}</h1>
      {children}
    </section>
  );
  if (layout !== 'broadcast') return <main class="overlay">{card}</main>;
  return (
    <main class="overlay">
      <Frame hole={hole} column={<p class="plate standby-wordmark">Sandtable</p>}>
        {banner}
        {card}
      </Frame>
    </main>
  );
}

export function GameStandby({
  store,
  ...props
}: Pick<Props, 'settings' | 'banner'> & { store: GameStore }): VNode {
  const match = store.match.value;
  return (
    <Standby
      {...props}
      status={statusOf(store)}
      title={match?.scenario.name || match?.fixture?.name || 'Sandtable'}
    >
      {match && !match.fixture?.isHidden && <Players seats={match.seats} />}
    </Standby>
  );
}
