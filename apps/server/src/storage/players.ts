import type { Kysely } from 'kysely';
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

/** A device that was found by its key, with its player's name. */
export interface KnownDevice extends NewDevice {
  readonly player: string;
  readonly name: string;
}

export async function insertPlayer(
  db: Kysely<Tables>,
  id: string,
  name: string,
  device: NewDevice,
): Promise<void> {
  await commit(db, [
    db.insertInto('players').values({ id, name, created_at: device.added_at }),
    db.insertInto('devices').values({ player: id, ...device }),
  ]);
}

/** Those of the oldest player come first. */
export function devicesWithKeys(db: Kysely<Tables>, keyHashes: readonly string[]): Promise<KnownDevice[]> {
  return db
    .selectFrom('devices')
    .innerJoin('players', 'players.id', 'devices.player')
    .select(['devices.id', 'player', 'name', 'key_hash', 'label', 'added_at', 'used_at'])
    .where('key_hash', 'in', keyHashes)
    .orderBy('players.created_at')
    .orderBy('devices.id')
    .execute();
}

export async function markUsed(db: Kysely<Tables>, device: string, time: number): Promise<void> {
  await commit(db, [db.updateTable('devices').set({ used_at: time }).where('id', '=', device)]);
}

export async function renamePlayer(db: Kysely<Tables>, player: string, name: string): Promise<void> {
  await commit(db, [db.updateTable('players').set({ name }).where('id', '=', player)]);
}

export async function recoveryMadeAt(db: Kysely<Tables>, player: string): Promise<number | null> {
  const query = db.selectFrom('players').select('recovery_made_at').where('id', '=', player);
  return (await query.executeTakeFirst())?.recovery_made_at ?? null;
}
