import type { OrganiserView } from '@sandtable/protocol';
import { useRef, useState } from 'preact/hooks';
import type { Live } from '../../transport/useLive.ts';

/** The event, kept current. */
export interface Running extends Pick<Live<OrganiserView>, 'show' | 'reload'> {
  readonly view: OrganiserView;
}

export interface Request {
  readonly isBusy: boolean;
  /** Why the latest failed, if it did. */
  readonly error: Error | undefined;
  /** Shows the answer, and then calls `onDone`. */
  send(ask: () => Promise<OrganiserView>, onDone?: () => void): void;
  dismiss(): void;
}

/** Changes to the event. Each waits for the one before, so quick presses all count, and their answers come in order. */
export function useRequest({ show, reload }: Running): Request {
  const queue = useRef(Promise.resolve());
  const [waiting, setWaiting] = useState(0);
  const [error, setError] = useState<Error>();

  function send(ask: () => Promise<OrganiserView>, onDone?: () => void): void {
    setWaiting((count) => count + 1);
    setError(undefined);
    queue.current = queue.current.then(async () => {
      try {
        show(await ask());
        onDone?.();
      } catch (failure) {
        setError(failure as Error);
        // A refusal often means that this page was behind.
        reload();
      }
      setWaiting((count) => count - 1);
    });
  }

  return { isBusy: waiting > 0, error, send, dismiss: () => setError(undefined) };
}

/** What each part of the organiser's page is given. The page shows why its `request` failed. */
export interface PartProps {
  readonly event: Running;
  readonly request: Request;
}
