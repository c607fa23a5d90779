import { useEffect, useState } from 'preact/hooks';
import { untilAnswered } from '../transport/until-answered.ts';
import { watchLibrary } from './changes.ts';
import type { Kind } from './items.ts';

/** Changes are debounced: the builder saves at each pause, and a lobby sends every version to the server. */
const CHANGES_PAUSE_MS = 1000;

interface LoadResult<T> {
  readonly value: T;
  /** Why the latest load failed, if it did. */
  readonly error?: Error;
}

/**
 * Runs `load` again when this tab regains focus, and soon after any tab changes an item of those kinds, since the
 * workshop is often open in another tab.
 */
export function useLibrary<T>(
  kinds: readonly Kind[],
  load: () => Promise<T>,
  initial: T,
): LoadResult<T> & { reload(): void } {
  const [result, setResult] = useState<LoadResult<T>>({ value: initial });
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    let latest: AbortController | undefined;
    let pause: number | undefined;
    function reload(): void {
      latest?.abort();
      latest = new AbortController();
      const { signal } = latest;
      const attempt = (): Promise<T> =>
        load().catch((error: Error) => {
          if (!signal.aborted) setResult(({ value }) => ({ value, error }));
          throw error;
        });
      untilAnswered(attempt, signal).then(
        (value) => signal.aborted || setResult({ value }),
        () => {},
      );
    }
    const stopWatching = watchLibrary(kinds, () => {
      clearTimeout(pause);
      pause = window.setTimeout(reload, CHANGES_PAUSE_MS);
    });
    reload();
    addEventListener('focus', reload);
    return () => {
      latest?.abort();
      clearTimeout(pause);
      stopWatching();
      removeEventListener('focus', reload);
    };
  }, [reloads]);
  return { ...result, reload: () => setReloads((count) => count + 1) };
}
