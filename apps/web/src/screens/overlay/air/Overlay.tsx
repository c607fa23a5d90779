import type { AirView, TournamentView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useTitle } from '../../../ui/useTitle.ts';
import { Banner } from '../event/Banner.tsx';
import { Card, Interval } from '../event/Card.tsx';
import { MapBoard } from '../event/MapBoard.tsx';
import { PairingsBoard } from '../event/PairingsBoard.tsx';
import { StandingsBoard } from '../event/StandingsBoard.tsx';
import { TablesStrip } from '../event/TablesStrip.tsx';
import { GameOverlay, overlayAuth } from '../GameOverlay.tsx';
import { Standby } from '../Standby.tsx';
import { type Settings, showsEvent } from '../settings.ts';
import { useFeed } from '../useFeed.ts';
import { Cut, type SceneProps } from './Cut.tsx';
import { useProgramme } from './useProgramme.ts';
import '../event/event.css';

const BOARDS = {
  standings: StandingsBoard,
  pairings: PairingsBoard,
  tables: TablesStrip,
  card: Card,
  map: MapBoard,
};

interface Props extends SceneProps {
  readonly settings: Settings;
  readonly event: TournamentView | undefined;
}

function GameScene({
  game,
  follows,
  event,
  ...props
}: Props & { game: string; follows: string | undefined }): VNode {
  const feed = useFeed(game, false, () => overlayAuth(follows));
  return <GameOverlay feed={feed} banner={event && <Banner view={event} game={game} />} {...props} />;
}

function BetweenGames({
  id,
  air,
  event,
  settings,
  onReady,
}: Props & { id: string; air: AirView | null }): VNode | null {
  const isOfEvent = air?.event === id;
  const isReady = !isOfEvent || !!event;
  useEffect(() => {
    if (isReady) onReady();
  }, [isReady]);
  if (isOfEvent) return event ? <Interval view={event} settings={settings} /> : null;
  return (
    <Standby settings={settings} status={air ? 'Waiting for a game' : 'This link is off'} title="Sandtable" />
  );
}

/** The overlay of a station: it goes from game to game, or shows the event. */
export function Overlay({ id, settings }: { id: string; settings: Settings }): VNode | null {
  const { air: live, event } = useProgramme(id);
  const air = live.value;
  const { layout, camera, caster } = settings;
  useTitle(`${event?.name ?? 'Stream'} overlay: ${layout}`);
  if (air === undefined) return null;
  if (showsEvent(layout)) {
    const Board = BOARDS[layout];
    return (
      <main class="overlay">
        {event && <Board view={event} featured={air?.game} turnsPages={settings.pages} />}
      </main>
    );
  }

  const game = air?.game;
  const follows = camera === 'caster' ? (caster ?? air?.channel ?? undefined) : undefined;
  return (
    <Cut to={{ key: game ? `${game} ${follows}` : 'none', game, follows }}>
      {(scene, cut) => {
        const props = { settings, event, ...cut };
        return scene.game ? (
          <GameScene game={scene.game} follows={scene.follows} {...props} />
        ) : (
          <BetweenGames id={id} air={air} {...props} />
        );
      }}
    </Cut>
  );
}
