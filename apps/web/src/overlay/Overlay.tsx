import { signal } from '@preact/signals';
import './polyfills.ts';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { sitDown } from '../game/sit-down.ts';
import type { Watching } from '../net/store.ts';
import { openAlbum } from '../pictures/open-album.ts';
import { useTitle } from '../ui/useTitle.ts';
import { Broadcast } from './Broadcast.tsx';
import { followMoment } from './follow-moment.ts';
import { ActingUnit } from './panels/ActingUnit.tsx';
import { LastRoll } from './panels/LastRoll.tsx';
import { Scoreboard } from './panels/Scoreboard.tsx';
import { Standby } from './Standby.tsx';
import { type Settings, showsTable } from './settings.ts';
import { useFeed } from './useFeed.ts';
import { useLoadedOnAir } from './useLoadedOnAir.ts';
import './Overlay.css';

const PANELS = { score: Scoreboard, roll: LastRoll, unit: ActingUnit };

function OnAir({ feed, settings }: { feed: Watching; settings: Settings }): VNode {
  const { layout, camera, hole, pictures } = settings;
  const loaded = useLoadedOnAir(() =>
    // The table brings Pixi with it, which the other layouts do without.
    Promise.all([sitDown(feed), showsTable(layout) ? import('./StreamTable.tsx') : null]),
  );
  const [sitting, code] = loaded ?? [];
  useLayoutEffect(() => sitting && followMoment(sitting), [sitting]);
  useLayoutEffect(() => (sitting ? openAlbum(sitting.match.peek(), signal(pictures)) : undefined), [sitting]);
  if (!sitting) return <Standby store={feed.store} settings={settings} />;

  const table = code && <code.StreamTable sitting={sitting} camera={camera} />;
  const Panel = layout === 'broadcast' || layout === 'table' ? null : PANELS[layout];
  return (
    <main class="overlay" data-revision={sitting.match.value.revision} data-link={feed.store.link.value}>
      {layout === 'broadcast' ? <Broadcast sitting={sitting} hole={hole} table={table} /> : table}
      {Panel && <Panel sitting={sitting} />}
    </main>
  );
}

export function Overlay({ id, settings }: { id: string; settings: Settings }): VNode {
  const feed = useFeed(id, () => ({ overlay: true, follows: settings.caster }));
  const { match, state, link } = feed.store;
  useTitle(`${match.value?.scenario.name ?? 'Stream'} overlay: ${settings.layout}`);
  if (!state.value || link.value === 'missing') return <Standby store={feed.store} settings={settings} />;
  return <OnAir key={match.value?.id} feed={feed} settings={settings} />;
}
