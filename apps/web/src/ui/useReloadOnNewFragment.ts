import { useWindowEvent } from './useWindowEvent.ts';

/** Pasting a secret link over its own page changes only the fragment, so the browser would not reload. */
export function useReloadOnNewFragment(): void {
  useWindowEvent('hashchange', () => location.reload());
}
