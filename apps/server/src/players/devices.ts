import { hashSecret, newGameId, newSecret } from '@sandtable/match';
import type { DeviceView } from '@sandtable/protocol';
import Bowser from 'bowser';
import type { Compilable, Kysely } from 'kysely';
import { now } from '../common/time.ts';
import { deleteDevices, devicesOf, type NewDevice } from '../storage/devices.ts';
import { shutOut } from '../storage/seat-secrets.ts';
import type { Tables } from '../storage/tables.ts';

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
  const name = Object.values(Bowser.BROWSER_MAP).find((known) => known === browser.name) ?? 'A browser';
  return os.name ? `${name} on ${os.name}` : name;
}

export function newDevice(label: string): KeyedDevice {
  const [key, time] = [newSecret(), now()];
  return {
    key,
    device: { id: newGameId(), key_hash: hashSecret(key), label, added_at: time, used_at: time },
  };
}

/** The latest used comes first. A twin is the same browser, and so is not listed. */
export async function listDevices(db: Kysely<Tables>, player: string): Promise<Omit<DeviceView, 'isThis'>[]> {
  return (await devicesOf(db, player))
    .filter(({ twin_of }) => twin_of === null)
    .map(({ id, label, added_at, used_at }) => ({ id, label, addedAt: added_at, usedAt: used_at }));
}

/**
 * The queries that remove some of a player's devices, with their twins. There are none for another player's. A server
 * follows them with `Revocations.enforce`.
 */
export async function removalOf(
  db: Kysely<Tables>,
  player: string,
  devices: readonly string[],
): Promise<Compilable[]> {
  const ids = (await devicesOf(db, player))
    .filter(({ id, twin_of }) => devices.includes(twin_of ?? id))
    .map(({ id }) => id);
  return ids.length > 0 ? [...shutOut(db, ids), deleteDevices(db, ids)] : [];
}
