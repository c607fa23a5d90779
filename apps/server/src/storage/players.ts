import type { Compilable, Expression, Kysely, Selectable, SqlBool } from 'kysely';
import { commit } from './commit.ts';
import type { NewDevice } from './devices.ts';
import { SqliteStore } from './sqlite-store.ts';
import type { Tables } from './tables.ts';

export type PlayerRow = Selectable<Tables['players']>;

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

export function findPlayer(db: Kysely<Tables>, id: string): Promise<PlayerRow | undefined> {
  return db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();
}

export function playerWithRecovery(db: Kysely<Tables>, hash: string): Promise<PlayerRow | undefined> {
  return db.selectFrom('players').selectAll().where('recovery_hash', '=', hash).executeTakeFirst();
}

export async function saveRecovery(
  db: Kysely<Tables>,
  player: string,
  hash: string,
  time: number,
): Promise<void> {
  const recovery = { recovery_hash: hash, recovery_made_at: time };
  await commit(db, [db.updateTable('players').set(recovery).where('id', '=', player)]);
}

export function setName(db: Kysely<Tables>, player: string, name: string): Compilable {
  return db.updateTable('players').set({ name }).where('id', '=', player);
}

/** Gives `into` the name of `from`, if it has none of its own. */
export function inheritName(db: Kysely<Tables>, from: string, into: string): Compilable {
  const name = db.selectFrom('players as other').select('other.name').where('other.id', '=', from);
  return db
    .updateTable('players')
    .set(({ fn, val }) => ({ name: fn.coalesce(name, val('')) }))
    .where('id', '=', into)
    .where('name', '=', '');
}

/**
 * Makes others wait to add rows for these players. Otherwise one that was added in the middle of a merge would be
 * deleted with its player. SQLite has only one writer at a time.
 */
export function lockPlayers(db: Kysely<Tables>, ids: readonly string[]): Compilable[] {
  if (db instanceof SqliteStore) return [];
  return [db.selectFrom('players').select('id').where('id', 'in', ids).orderBy('id').forUpdate()];
}

export function deletePlayer(db: Kysely<Tables>, player: string): Compilable {
  return db.deleteFrom('players').where('id', '=', player);
}

/** Deletes the players whom no device has acted for since that time, except those that `isKept`. */
export function deleteIdlePlayers(
  db: Kysely<Tables>,
  since: number,
  isKept: Expression<SqlBool>,
): Promise<number> {
  const idle = db.deleteFrom('players').where(({ not, or, exists, selectFrom }) => {
    const devices = selectFrom('devices').select('devices.id').whereRef('devices.player', '=', 'players.id');
    return not(or([exists(devices.where('used_at', '>=', since)), isKept]));
  });
  return commit(db, [idle]);
}

export interface PlayerListing {
  readonly id: string;
  readonly name: string;
  readonly devices: number;
  readonly createdAt: number;
  /** Null once they have no device. */
  readonly usedAt: number | null;
}

/** Oldest first. With `game`, only the owners of its seats. */
export function listPlayers(db: Kysely<Tables>, game?: string): Promise<PlayerListing[]> {
  const owners = db
    .selectFrom('seat_owners')
    .innerJoin('summaries', 'summaries.series', 'seat_owners.series')
    .select('seat_owners.player')
    .where('game', '=', game ?? '');
  return db
    .selectFrom('players')
    .leftJoin('devices', (join) => join.onRef('player', '=', 'players.id').on('twin_of', 'is', null))
    .select(({ fn }) => [
      'players.id',
      'name',
      fn.count<number>('devices.id').as('devices'),
      'created_at as createdAt',
      fn.max('used_at').as('usedAt'),
    ])
    .$if(game !== undefined, (players) => players.where('players.id', 'in', owners))
    .groupBy('players.id')
    .orderBy('created_at')
    .execute();
}
