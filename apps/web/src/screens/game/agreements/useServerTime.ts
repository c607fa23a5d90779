import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { GameStore } from '../../../transport/store.ts';

/**
 * The server's time, read again every `tickMs`. With null, it stands still. It can jump ahead of this page's, as when
 * either machine sleeps, so it is never less than `reached`, a time that the server has told of as past.
 */
export function useServerTime(
  store: GameStore,
  tickMs: number | null,
  reached: number | null = null,
): number {
  const timer = useSignal(performance.now());
  useEffect(() => {
    if (tickMs === null) return undefined;
    const tick = (): void => {
      timer.value = performance.now();
    };
    tick();
    const interval = setInterval(tick, tickMs);
    return () => clearInterval(interval);
  }, [tickMs]);
  useEffect(() => {
    if (reached !== null)
      store.clockSkewMs.value = Math.max(store.clockSkewMs.peek(), reached - performance.now());
  }, [reached, store.clockSkewMs.value]);
  return timer.value + store.clockSkewMs.value;
}
