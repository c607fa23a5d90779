import { signal } from '@preact/signals';
import './polyfills.ts';
import type { AudienceAuth } from '@sandtable/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { providePictures } from '../../library/pictures/provide-pictures.ts';
import type { SpectatorConnection } from '../../transport/store.ts';
import { loadController } from '../game/load-controller.ts';
import { Broadcast } from './Broadcast.tsx';
import { followMoment } from './follow-moment.ts';
import { ActingUnit } from './panels/ActingUnit.tsx';
import { LastRoll } from './panels/LastRoll.tsx';
import { Scoreboard } from './panels/Scoreboard.tsx';
import { GameStandby } from './Standby.tsx';
import { type LayoutId, PREVIEW_FRAME, type Settings, showsTable } from './settings.ts';
import { useLoadedOnAir } from './useLoadedOnAir.ts';
import './Overlay.css';

const PANELS: { [Id in LayoutId]?: typeof Scoreboard } = {
  score: Scoreboard,
  roll: LastRoll,
  unit: ActingUnit,
};

interface Props {
  readonly feed: SpectatorConnection;
  readonly settings: Settings;
  /** It runs along the top of a broadcast. */
  readonly banner?: ComponentChildren;
  /** It is being made ready out of sight, while another game is on air. */
  readonly isHidden?: boolean;
  /** Called once there is nothing more to load. */
  readonly onReady?: (() => void) | undefined;
}

/** How an overlay presents itself to a game's feed. */
export function overlayAuth(follows: string | undefined): Omit<AudienceAuth, 'game'> {
  return { overlay: true, follows, preview: window.name === PREVIEW_FRAME };
}

function OnAir({ feed, settings, banner, isHidden, onReady }: Props): VNode {
  const { layout, hole, pictures } = settings;
  const loaded = useLoadedOnAir(() =>
    // The table brings Pixi with it, which the other layouts do without.
    Promise.all([loadController(feed), showsTable(layout) ? import('./StreamTable.tsx') : null]),
  );
  const [controller, code] = loaded ?? [];
  useLayoutEffect(() => controller && followMoment(controller), [controller]);
  // The page has one game's pictures at a time.
  useLayoutEffect(
    () => (controller && !isHidden ? providePictures(controller.match.peek(), signal(pictures)) : undefined),
    [controller, isHidden],
  );
  useEffect(() => {
    if (controller && !code) onReady?.();
  }, [controller]);
  if (!controller) return <GameStandby store={feed.store} settings={settings} banner={banner} />;

  const table = code && <code.StreamTable controller={controller} settings={settings} onDrawn={onReady} />;
  const Panel = PANELS[layout];
  const { id, revision } = controller.match.value;
  return (
    <main
      class="overlay"
      data-game={isHidden ? undefined : id}
      data-revision={revision}
      data-link={feed.store.status.value}
    >
      {layout === 'broadcast' ? (
        <Broadcast controller={controller} hole={hole} banner={banner} table={table} />
      ) : (
        table
      )}
      {Panel && <Panel controller={controller} />}
    </main>
  );
}

/** One game in one layout, or its standby screen. */
export function GameOverlay(props: Props): VNode {
  const { feed, settings, banner, onReady } = props;
  const { match, state, status } = feed.store;
  const isWaiting = status.value === 'missing' || (!!match.value && !state.value);
  useEffect(() => {
    if (isWaiting) onReady?.();
  }, [isWaiting]);
  if (isWaiting || !state.value)
    return <GameStandby store={feed.store} settings={settings} banner={banner} />;
  return <OnAir key={match.value?.id} {...props} />;
}
