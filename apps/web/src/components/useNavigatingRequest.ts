import { useState } from 'preact/hooks';
import { pageUrl } from '../browser/address.ts';
import { goTo } from '../storage/tab.ts';
import { useWindowEvent } from '../ui/useWindowEvent.ts';

export interface NavigatingRequest {
  readonly busy: boolean;
  readonly error: Error | null;
  /** Runs a request and goes to the path that it returns, if any. Does nothing while another is under way. */
  submit(request: () => Promise<string | undefined>): void;
}

/** For a button that asks the server for something and then leaves the page. */
export function useNavigatingRequest(): NavigatingRequest {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);

  // The Back button can restore this page just as it was left: busy.
  useWindowEvent('pageshow', () => setBusy(false));

  async function submit(request: () => Promise<string | undefined>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setError(null);
    try {
      const path = await request();
      if (path === undefined) setBusy(false);
      else goTo(pageUrl(path));
    } catch (failure) {
      setError(failure as Error);
      setBusy(false);
    }
  }

  return { busy, error, submit };
}
