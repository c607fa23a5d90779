import { useRef, useState } from 'preact/hooks';

interface Action {
  readonly error: Error | null;
  /** Does nothing while another is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** For a button that asks the server for something, and stays on the page. */
export function useAction(): Action {
  const isBusy = useRef(false);
  const [error, setError] = useState<Error | null>(null);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setError(null);
    await work().catch(setError);
    isBusy.current = false;
  }

  return { error, run };
}
