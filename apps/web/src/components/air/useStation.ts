import type { StationView } from '@sandtable/protocol';
import { useEffect } from 'preact/hooks';
import { rememberDeskSecret } from '../../storage/desks.ts';
import { deskSecretOf } from '../../transport/air.ts';
import { type Live, useLive } from '../../transport/useLive.ts';

/** Only another of the owner's devices changes it unasked. */
const REFRESH_MS = 15_000;

/** A station as its owner sees it, or null if there is none. This browser can then open its desk. */
export function useStation(load: () => Promise<StationView | null>): Live<StationView | null> {
  const live = useLive(load, REFRESH_MS);
  useEffect(() => {
    if (live.value) rememberDeskSecret(live.value.id, deskSecretOf(live.value));
  }, [live.value]);
  return live;
}
