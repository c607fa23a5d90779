import { hashSecret, newGameId, newSecret } from '@sandtable/match';
import Bowser from 'bowser';
import { now } from '../common/time.ts';
import type { NewDevice } from '../storage/players.ts';

/** The key is given to the device once, and only its hash is stored. */
export interface KeyedDevice {
  readonly key: string;
  readonly device: NewDevice;
}

export const SCRIPT_LABEL = 'A script';

/** Such as "Firefox on Android". */
export function browserLabel(userAgent: string | undefined): string {
  const { browser, os } = Bowser.parse(userAgent?.slice(0, 500) || 'unknown');
  // For a browser that it does not know, Bowser gives a piece of the header as the name.
  return os.name ? `${browser.name?.slice(0, 40) || 'A browser'} on ${os.name}` : 'A browser';
}

export function newDevice(label: string): KeyedDevice {
  const [key, time] = [newSecret(), now()];
  return {
    key,
    device: { id: newGameId(), key_hash: hashSecret(key), label, added_at: time, used_at: time },
  };
}
