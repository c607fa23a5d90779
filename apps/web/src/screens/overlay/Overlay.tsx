import type { VNode } from 'preact';
import { useTitle } from '../../ui/useTitle.ts';
import { GameOverlay, overlayAuth } from './GameOverlay.tsx';
import type { Settings } from './settings.ts';
import { useFeed } from './useFeed.ts';

/** The overlay of a game, and of its rematches. */
export function Overlay({ id, settings }: { id: string; settings: Settings }): VNode {
  const feed = useFeed(id, settings.rematch, () => overlayAuth(settings.caster));
  useTitle(`${feed.store.match.value?.scenario.name ?? 'Stream'} overlay: ${settings.layout}`);
  return <GameOverlay feed={feed} settings={settings} />;
}
