import { useEffect, useState } from 'preact/hooks';
import {
  getPushState,
  type PushBarrier,
  type PushState,
  turnPushOff,
  turnPushOn,
} from '../../transport/push.ts';

const BARRIERS: Readonly<Record<PushBarrier, string>> = {
  insecure: 'Notices cannot work here: browsers allow them only over https, and this site is on plain http.',
  'not-installed':
    'An iPhone or iPad gets notices only in the installed app. Press Share, then Add to Home Screen, and open Sandtable from there. ' +
    'The app starts empty, so paste a device link into its page “You”.',
  unsupported: 'This browser cannot get notices from a site, or cannot in a private window.',
  denied:
    'This browser blocks notices from this site. Allow notifications in its settings for the site, and reload.',
};

interface Push {
  /** Undefined until it is known. */
  readonly state: PushState | undefined;
  /** Why notices cannot work here, in a sentence or two. */
  readonly barrier: string | undefined;
  readonly isBusy: boolean;
  readonly error: Error | undefined;
  turn(isOn: boolean): void;
}

/** Whether this device gets notices, and the way to change that. */
export function usePush(): Push {
  const [state, setState] = useState<PushState>();
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<Error>();
  useEffect(() => void getPushState().then(setState, () => setState('off')), []);

  function turn(isOn: boolean): void {
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    (isOn ? turnPushOn() : turnPushOff()).then(setState, setError).finally(() => setBusy(false));
  }
  const barrier = state && state !== 'on' && state !== 'off' ? BARRIERS[state] : undefined;
  return { state, barrier, isBusy, error, turn };
}
