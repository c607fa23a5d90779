import { useLayoutEffect, useState } from 'preact/hooks';

/** Neither is set while it loads. */
export interface Loaded<T> {
  readonly value?: T;
  readonly error?: Error;
}

/** Calls `load` once, when the component first appears. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [loading] = useState(load);
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  // A layout effect, since after the first paint a quick failure would already be reported as unhandled.
  useLayoutEffect(() => {
    loading.then(
      (value) => setLoaded({ value }),
      (error: Error) => setLoaded({ error }),
    );
  }, [loading]);
  return loaded;
}
