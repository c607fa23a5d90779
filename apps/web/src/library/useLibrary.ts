import { useEffect, useState } from 'preact/hooks';
import { type Kind, watchLibrary } from './library.ts';

/** Each keystroke in the builder is a change, and a lobby sends each version that it sees to the server. */
const CHANGES_PAUSE_MS = 1500;

interface Shelved<T> {
  readonly value: T;
  /** Why the latest load failed, if it did. */
  readonly error?: Error;
}

/**
 * Loads again when the player comes back to this tab, and soon after any tab changes an item of those kinds, since the
 * workshop is often open in another. `load` is told when such a change is the only reason.
 */
export function useLibrary<T>(
  kinds: readonly Kind[],
  load: (isAfterChange: boolean) => Promise<T>,
  initial: T,
): Shelved<T> & { reload(): void } {
  const [shelved, setShelved] = useState<Shelved<T>>({ value: initial });
  const [asked, setAsked] = useState(0);
  useEffect(() => {
    let latest = 0;
    let pause: number | undefined;
    function reload(isAfterChange: boolean): void {
      const turn = ++latest;
      load(isAfterChange).then(
        (value) => turn === latest && setShelved({ value }),
        (error: Error) => turn === latest && setShelved(({ value }) => ({ value, error })),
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
  }, [asked]);
  return { ...shelved, reload: () => setAsked((count) => count + 1) };
}
