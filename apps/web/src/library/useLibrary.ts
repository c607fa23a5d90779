import { useEffect, useState } from 'preact/hooks';
import { type Kind, watchLibrary } from './library.ts';

/** Changes are debounced: each keystroke in the builder is one, and a lobby sends every version to the server. */
const CHANGES_PAUSE_MS = 1500;

interface LoadResult<T> {
  readonly value: T;
  /** Why the latest load failed, if it did. */
  readonly error?: Error;
}

/**
 * Runs `load` again when this tab regains focus, and soon after any tab changes an item of those kinds, since the
 * workshop is often open in another tab. `isAfterChange` is true in the second case.
 */
export function useLibrary<T>(
  kinds: readonly Kind[],
  load: (isAfterChange: boolean) => Promise<T>,
  initial: T,
): LoadResult<T> & { reload(): void } {
  const [result, setResult] = useState<LoadResult<T>>({ value: initial });
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    let latest = 0;
    let pause: number | undefined;
    function reload(isAfterChange: boolean): void {
      const request = ++latest;
      load(isAfterChange).then(
        (value) => request === latest && setResult({ value }),
        (error: Error) => request === latest && setResult(({ value }) => ({ value, error })),
      );
    }
    const onFocus = (): void => reload(false);
    const stopWatching = watchLibrary(kinds, () => {
      clearTimeout(pause);
      pause = window.setTimeout(reload, CHANGES_PAUSE_MS, true);
    });
    reload(false);
    addEventListener('focus', onFocus);
    return () => {
      latest += 1;
      clearTimeout(pause);
      stopWatching();
      removeEventListener('focus', onFocus);
    };
  }, [reloads]);
  return { ...result, reload: () => setReloads((count) => count + 1) };
}
