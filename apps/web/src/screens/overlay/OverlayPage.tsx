import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { readSettings } from './settings.ts';
import { useLoadedOnAir } from './useLoadedOnAir.ts';

/** A browser source for a stream. It shows nothing at all until its code has arrived. */
export function OverlayPage({ id }: { id: string }): VNode | null {
  const settings = readSettings(location.search);
  useLayoutEffect(() => {
    document.documentElement.dataset.layout = settings.layout;
  }, []);
  const code = useLoadedOnAir(() => import('./Overlay.tsx'));
  return code ? <code.Overlay id={id} settings={settings} /> : null;
}
