import { type ReadonlySignal, signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';

const TICK_MS = 1000;

/** The milliseconds since this view came. It is a signal, so that a tick draws only the clocks that are running. */
export function useElapsed(view: object, isTicking: boolean): ReadonlySignal<number> {
  const [elapsed, since] = useMemo(() => [signal(0), performance.now()] as const, [view]);
  useEffect(() => {
    if (!isTicking) return undefined;
    const timer = setInterval(() => {
      elapsed.value = performance.now() - since;
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [elapsed, isTicking]);
  return elapsed;
}
