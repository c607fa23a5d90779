import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { EVENT_LAYOUTS, LAYOUTS, readSettings } from './settings.ts';
import { useLoadedOnAir } from './useLoadedOnAir.ts';

/** A browser source for a stream, of a game or of a station. It shows nothing at all until its code has arrived. */
export function OverlayPage({ id, isStation = false }: { id: string; isStation?: boolean }): VNode | null {
  const settings = readSettings(location.search, isStation ? [...LAYOUTS, ...EVENT_LAYOUTS] : LAYOUTS);
  useLayoutEffect(() => {
    document.documentElement.dataset.layout = settings.layout;
  }, []);
  const code = useLoadedOnAir(async () =>
    isStation ? import('./air/Overlay.tsx') : import('./Overlay.tsx'),
  );
  return code ? <code.Overlay id={id} settings={settings} /> : null;
}
