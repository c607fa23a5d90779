import type { Compilable, Kysely } from 'kysely';
import { commit } from './commit.ts';
import type { Tables } from './tables.ts';

/** A device as it is first stored. */
export interface NewDevice {
  readonly id: string;
  readonly key_hash: string;
  readonly label: string;
  readonly added_at: number;
  readonly used_at: number;
}

export interface StoredDevice extends NewDevice {
  readonly player: string;
  readonly twin_of: string | null;
}

/** A device with its player's name. */
export interface NamedDevice extends StoredDevice {
  readonly name: string;
}

const COLUMNS = ['devices.id', 'player', 'twin_of', 'key_hash', 'label', 'added_at', 'used_at'] as const;
const NO_LINK = { link_hash: null, link_expires_at: null };

/** Those of the oldest player come first, and twins after the others. */
export function devicesWithKeys(db: Kysely<Tables>, keyHashes: readonly string[]): Promise<NamedDevice[]> {
  return db
    .selectFrom('devices')
    .innerJoin('players', 'players.id', 'devices.player')
    .select([...COLUMNS, 'name'])
    .where('key_hash', 'in', keyHashes)
    .orderBy('players.created_at')
    .orderBy('players.id')
    .orderBy((eb) => eb('twin_of', 'is not', null))
    .orderBy('devices.id')
    .execute();
}

/** The latest used comes first. */
export function devicesOf(db: Kysely<Tables>, player: string): Promise<StoredDevice[]> {
  return db
    .selectFrom('devices')
    .select(COLUMNS)
    .where('player', '=', player)
    .orderBy('used_at', 'desc')
    .orderBy('added_at', 'desc')
    .execute();
}

export function insertDevice(db: Kysely<Tables>, player: string, device: NewDevice): Compilable {
  return db.insertInto('devices').values({ player, ...device });
}

/** A link that one of them had made would otherwise lead to the other player. */
export function moveDevices(db: Kysely<Tables>, from: string, into: string): Compilable {
  return db
    .updateTable('devices')
    .set({ player: into, ...NO_LINK })
    .where('player', '=', from);
}

/** It does nothing if another request has merged the device into some other player meanwhile. */
export function markTwin(db: Kysely<Tables>, player: string, device: string, of: string): Compilable {
  return db
    .updateTable('devices')
    .set({ twin_of: of })
    .where('player', '=', player)
    .where((eb) => eb('id', '=', device).or('twin_of', '=', device));
}

export function deleteDevices(db: Kysely<Tables>, ids: readonly string[]): Compilable {
  return db.deleteFrom('devices').where('id', 'in', ids);
}

export async function markUsed(db: Kysely<Tables>, ids: readonly string[], time: number): Promise<void> {
  await commit(db, [db.updateTable('devices').set({ used_at: time }).where('id', 'in', ids)]);
}

export async function saveLink(
  db: Kysely<Tables>,
  device: string,
  hash: string,
  expiresAt: number,
): Promise<void> {
  const link = { link_hash: hash, link_expires_at: expiresAt };
  await commit(db, [db.updateTable('devices').set(link).where('id', '=', device)]);
}

export function deviceWithLink(
  db: Kysely<Tables>,
  hash: string,
  time: number,
): Promise<NamedDevice | undefined> {
  return db
    .selectFrom('devices')
    .innerJoin('players', 'players.id', 'devices.player')
    .select([...COLUMNS, 'name'])
    .where('link_hash', '=', hash)
    .where('link_expires_at', '>', time)
    .executeTakeFirst();
}

/** Of several requests that use a link at once, this is true for one. */
export async function useUpLink(db: Kysely<Tables>, hash: string): Promise<boolean> {
  return (await commit(db, [db.updateTable('devices').set(NO_LINK).where('link_hash', '=', hash)])) > 0;
}

export function cancelAllLinks(db: Kysely<Tables>): Compilable {
  return db.updateTable('devices').set(NO_LINK);
}
