import { useEffect, useRef, useState } from 'preact/hooks';
import { isSameJson } from '../browser/same-json.ts';
import type { Loaded } from '../ui/useLoaded.ts';

const REFRESH_MS = 2000;
const HIDDEN_REFRESH_MS = 10_000;
/** A request that a dead connection has swallowed must not stop the polling. */
const PATIENCE_MS = 15_000;

/** The value stays as it was through an outage, and `error` is set for as long as that lasts. */
export interface Live<T> extends Loaded<T> {
  /** Shows the answer to a change at once. A poll that set out before it is ignored. */
  show(value: T): void;
  reload(): void;
}

/**
 * Something on the server, kept current by polling. The value keeps its identity for as long as it is unchanged. The
 * pause between polls may depend on the answer, of which there is none after a failure.
 */
export function useLive<T>(
  load: (signal: AbortSignal) => Promise<T>,
  pause?: number | ((value?: T) => number | undefined),
): Live<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const polling = useRef({ load, turn: 0, timer: 0 }).current;
  polling.load = load;

  /** Whatever was under way or planned is forgotten. */
  function nextTurn(): number {
    clearTimeout(polling.timer);
    polling.turn += 1;
    return polling.turn;
  }

  function settle(update: (last: Loaded<T>) => Loaded<T>, value?: T): void {
    nextTurn();
    setLoaded(update);
    const refreshMs = (typeof pause === 'function' ? pause(value) : pause) ?? REFRESH_MS;
    const pauseMs = document.hidden ? Math.max(refreshMs, HIDDEN_REFRESH_MS) : refreshMs;
    polling.timer = window.setTimeout(reload, pauseMs);
  }

  function show(value: T): void {
    settle((last) => (!last.error && isSameJson(last.value, value) ? last : { value }), value);
  }

  function reload(): void {
    const turn = nextTurn();
    polling.load(AbortSignal.timeout(PATIENCE_MS)).then(
      (value) => turn === polling.turn && show(value),
      (error: Error) => turn === polling.turn && settle((last) => ({ ...last, error })),
    );
  }

  useEffect(() => {
    const catchUp = (): unknown => document.hidden || reload();
    reload();
    document.addEventListener('visibilitychange', catchUp);
    return () => {
      nextTurn();
      document.removeEventListener('visibilitychange', catchUp);
    };
  }, []);
  return { ...loaded, show, reload };
}
