import { useWindowEvent } from '../ui/useWindowEvent.ts';

/** A secret link pasted over its own page differs only in the fragment, which by itself loads nothing. */
export function useReloadOnNewFragment(): void {
  useWindowEvent('hashchange', () => location.reload());
}
