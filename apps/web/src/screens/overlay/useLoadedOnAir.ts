import { useEffect } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { LONGEST_RETRY_MS } from '../../transport/retry.ts';
import { useLoaded } from '../../ui/useLoaded.ts';

/** Not before the server answers, since the browser's own error page would never try again. */
async function reloadIfServed(): Promise<void> {
  const response = await fetch(pageUrl('/healthz')).catch(() => null);
  if (response?.ok) location.reload();
}

/** Like `useLoaded`, where nobody can press "Try again". Code that failed to arrive takes a reload to fetch. */
export function useLoadedOnAir<T>(load: () => Promise<T>): T | undefined {
  const { value, error } = useLoaded(load);
  useEffect(() => {
    if (!error) return;
    const timer = setInterval(reloadIfServed, LONGEST_RETRY_MS);
    return () => clearInterval(timer);
  }, [error]);
  return value;
}
