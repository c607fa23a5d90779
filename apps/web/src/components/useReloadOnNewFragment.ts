import { useEffect } from 'preact/hooks';

/** A secret link pasted over its own page differs only in the fragment, which by itself loads nothing. */
export function useReloadOnNewFragment(): void {
  useEffect(() => {
    const reload = (): void => location.reload();
    addEventListener('hashchange', reload);
    return () => removeEventListener('hashchange', reload);
  }, []);
}
