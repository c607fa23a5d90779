// The two links by which a browser becomes one of a player's devices.

import { hashSecret, newSecret } from '@sandtable/match';
import { LIMITS, type LinkCheck } from '@sandtable/protocol';
import type { Compilable, Kysely } from 'kysely';
import { HttpError } from '../common/http-error.ts';
import { now } from '../common/time.ts';
import { commit } from '../storage/commit.ts';
import { deviceWithLink, insertDevice, saveLink, useUpLink } from '../storage/devices.ts';
import { playerWithRecovery, saveRecovery } from '../storage/players.ts';
import type { Tables } from '../storage/tables.ts';
import { listDevices, newDevice, removalOf } from './devices.ts';
import { mergerOf } from './merge.ts';
import { hasSomething } from './parts.ts';
import type { Caller } from './players.ts';

export const DEAD_LINK = `This link does not work. A device link works once, for ${LIMITS.deviceLinkMinutes} minutes, and a recovery link until it is replaced`;
const TOO_MANY_DEVICES = `A player can have ${LIMITS.devices} devices. Remove one first`;
const NEEDS_CONSENT = 'This browser has a player of its own. Confirm that the two are to be merged';

/** A link that works. */
export interface Link extends Pick<LinkCheck, 'kind' | 'name' | 'madeOn'> {
  readonly hash: string;
  readonly player: string;
}

/** Returns its secret. It replaces the last one that this device made. */
export async function makeDeviceLink(db: Kysely<Tables>, { player, device }: Caller): Promise<string> {
  if ((await listDevices(db, player)).length >= LIMITS.devices) throw new HttpError(409, TOO_MANY_DEVICES);
  const secret = newSecret();
  await saveLink(db, device, hashSecret(secret), now() + LIMITS.deviceLinkMinutes * 60_000);
  return secret;
}

/** Returns its secret. It replaces the player's last one. */
export async function makeRecoveryLink(db: Kysely<Tables>, player: string): Promise<string> {
  const secret = newSecret();
  await saveRecovery(db, player, hashSecret(secret), now());
  return secret;
}

export async function findLink(db: Kysely<Tables>, secret: string): Promise<Link | undefined> {
  const hash = hashSecret(secret);
  const device = await deviceWithLink(db, hash, now());
  if (device) return { kind: 'device', hash, player: device.player, name: device.name, madeOn: device.label };
  const player = await playerWithRecovery(db, hash);
  return player && { kind: 'recovery', hash, player: player.id, name: player.name, madeOn: null };
}

/** A player who has nothing, and no other device, is merged without being asked. */
export async function effectOf(
  db: Kysely<Tables>,
  link: Link,
  caller: Caller | undefined,
): Promise<LinkCheck['effect']> {
  if (!caller) return 'join';
  if (caller.player === link.player) return 'none';
  const hasOtherDevices = (await listDevices(db, caller.player)).length > 1;
  return hasOtherDevices || (await hasSomething(db, caller.player)) ? 'merge' : 'join';
}

/** Someone who needs their recovery link has no device to remove others from, so it removes the least used for them. */
async function roomFor(db: Kysely<Tables>, link: Link, caller: Caller | undefined): Promise<Compilable[]> {
  const arriving = caller ? (await listDevices(db, caller.player)).length : 1;
  const surplus = (await listDevices(db, link.player)).slice(Math.max(0, LIMITS.devices - arriving));
  if (surplus.length === 0) return [];
  if (link.kind === 'device') throw new HttpError(409, TOO_MANY_DEVICES);
  return removalOf(
    db,
    link.player,
    surplus.map(({ id }) => id),
  );
}

interface Arrival {
  /** The player that the browser has already. */
  readonly caller: Caller | undefined;
  readonly label: string;
  readonly consentsToMerge: boolean;
}

/** Makes a browser a device of the link's player. Returns its key, if it had none. */
export async function followLink(
  db: Kysely<Tables>,
  link: Link,
  { caller, label, consentsToMerge }: Arrival,
): Promise<string | undefined> {
  const effect = await effectOf(db, link, caller);
  if (effect === 'none') return undefined;
  if (effect === 'merge' && !consentsToMerge) throw new HttpError(409, NEEDS_CONSENT);
  const room = await roomFor(db, link, caller);
  if (link.kind === 'device' && !(await useUpLink(db, link.hash))) throw new HttpError(404, DEAD_LINK);
  if (caller) {
    await commit(db, [...room, ...mergerOf(db, caller.player, link.player)]);
    return undefined;
  }
  const { key, device } = newDevice(label);
  await commit(db, [...room, insertDevice(db, link.player, device)]);
  return key;
}
