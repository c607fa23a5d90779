import { useEffect, useRef } from 'preact/hooks';

/** Runs `work` now, and again `pauseMs` after each run ends. Errors are ignored. */
export function usePolling(work: () => Promise<unknown>, pauseMs: number): void {
  const latest = useRef(work);
  latest.current = work;
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isShown = true;
    async function poll(): Promise<void> {
      await latest.current().catch(() => {});
      if (isShown) timer = setTimeout(poll, pauseMs);
    }
    void poll();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [pauseMs]);
}
