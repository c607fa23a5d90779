import { count } from '@sandtable/engine';
import type { Kysely } from 'kysely';
import { Failure, printable } from '../common/failure.ts';
import { GameAdmin } from '../operator/game-admin.ts';
import { removeName, removePlayer } from '../players/removal.ts';
import { hasTable } from '../storage/migrations/migrate.ts';
import { listPlayers, type PlayerListing } from '../storage/players.ts';
import type { Tables } from '../storage/tables.ts';
import { type StoreOptions, withDatabase } from './store.ts';
import { utcMinute } from './utc-minute.ts';

/** A store of 0.1.0 has none. */
function storedPlayers(options: StoreOptions, game?: string): Promise<PlayerListing[]> {
  return withDatabase(options, 'read', async (db) =>
    (await hasTable(db, 'players')) ? listPlayers(db, game) : [],
  );
}

function lineOf({ id, devices, usedAt, createdAt, name }: PlayerListing): string {
  return printable(`${id}  ${`${devices}`.padStart(2)}  ${utcMinute(usedAt ?? createdAt)}  ${name}`);
}

export async function printPlayers(
  text: string | undefined,
  options: StoreOptions & { readonly json?: true; readonly game?: string },
): Promise<void> {
  const players = (await storedPlayers(options, options.game)).filter(
    ({ id, name }) => text === undefined || id === text || name.toLowerCase().includes(text.toLowerCase()),
  );
  console.log(
    options.json ? JSON.stringify(players) : players.map(lineOf).join('\n') || 'No player was found.',
  );
}

/** Returns how many players there were. */
async function removeFromEach(
  ids: readonly string[],
  options: StoreOptions,
  remove: (db: Kysely<Tables>, player: string) => Promise<void>,
): Promise<number> {
  const known = new Set((await storedPlayers(options)).map(({ id }) => id));
  const unknown = ids.find((id) => !known.has(id));
  if (unknown !== undefined)
    throw new Failure(printable(`There is no player ${unknown}, so nothing was removed.`));
  const players = new Set(ids);
  await withDatabase(options, 'edit', async (db) => {
    for (const id of players) await remove(db, id);
    await new GameAdmin(db).eraseDeleted();
  });
  return players.size;
}

export async function removeNames(ids: readonly string[], options: StoreOptions): Promise<void> {
  console.log(`Removed ${count(await removeFromEach(ids, options, removeName), 'name')}.`);
}

export async function removePlayers(ids: readonly string[], options: StoreOptions): Promise<void> {
  console.log(`Removed ${count(await removeFromEach(ids, options, removePlayer), 'player')}.`);
}
