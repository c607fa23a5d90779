import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { GameStore } from '../../net/store.ts';

/** The server's time, read again every `tickMs`. With null, it stands still. */
export function useServerTime(store: GameStore, tickMs: number | null): number {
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
  return timer.value + store.skew.value;
}
