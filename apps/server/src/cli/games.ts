import { count } from '@sandtable/engine';
import { Failure, printable } from '../common/failure.ts';
import { DAY_MS, GameAdmin, type Listing } from '../operator/game-admin.ts';
import { markRestored } from '../storage/identity.ts';
import { Leases } from '../storage/leases.ts';
import { openDatabase } from '../storage/open.ts';
import { claimFolder } from '../storage/sqlite-folder.ts';
import { databaseOf, type StoreOptions, withDatabase } from './store.ts';
import { utcMinute } from './utc-minute.ts';

function storedGames(options: StoreOptions): Promise<Listing[]> {
  return withDatabase(options, 'read', (db) => new GameAdmin(db).list());
}

async function deleteAll(ids: readonly string[], options: StoreOptions): Promise<void> {
  if (ids.length === 0) return console.log('Deleted 0 games.');
  await withDatabase(options, 'edit', async (db) => {
    const admin = new GameAdmin(db);
    for (const id of ids) await admin.delete(id);
    console.log(`Deleted ${count(ids.length, 'game')}.`);
    if (!(await admin.eraseDeleted()) && !databaseOf(options).databaseUrl)
      console.log(
        'An older server is running, so traces stay in the file until this version first serves it.',
      );
  });
}

function lineOf({ id, status, revision, activeAt, scenario }: Listing): string {
  return printable(
    `${id}  ${status.padEnd(8)}  ${`${revision}`.padStart(5)}  ${utcMinute(activeAt)}  ${scenario}`,
  );
}

export async function listGames(options: StoreOptions & { readonly json?: true }): Promise<void> {
  const games = await storedGames(options);
  console.log(options.json ? JSON.stringify(games) : games.map(lineOf).join('\n') || 'There are no games.');
}

export async function deleteGames(ids: readonly string[], options: StoreOptions): Promise<void> {
  const known = new Set((await storedGames(options)).map(({ id }) => id));
  const unknown = ids.find((id) => !known.has(id));
  if (unknown !== undefined)
    throw new Failure(printable(`There is no game ${unknown}, so none was deleted.`));
  await deleteAll([...new Set(ids)], options);
}

export async function clearGames(
  options: StoreOptions & { readonly idleDays: number; readonly yes?: true },
): Promise<void> {
  const before = Date.now() - options.idleDays * DAY_MS;
  const timed = new Set(await withDatabase(options, 'read', (db) => new GameAdmin(db).onTheClock()));
  const abandoned = (await storedGames(options)).filter(
    ({ id, status, activeAt }) =>
      !timed.has(id) && (status === 'waiting' || status === 'playing') && activeAt < before,
  );
  for (const game of abandoned) console.log(lineOf(game));
  const ids = abandoned.map(({ id }) => id);
  if (options.yes) await deleteAll(ids, options);
  else console.log(`With --yes, this would delete ${count(ids.length, 'game')}.`);
}

/** A running server would go on with the old dice in the games that it has loaded. */
export async function markGamesRestored(options: StoreOptions): Promise<void> {
  const database = databaseOf(options);
  const isServed = await withDatabase(options, 'read', async (db) =>
    database.databaseUrl ? (await new Leases(db).live()).length > 0 : !claimFolder(database.dataDir),
  );
  if (isServed) throw new Failure('A server is using these games. Stop it first.');
  const db = await openDatabase(database);
  const games = await markRestored(db).finally(() => db.destroy());
  console.log(`Marked ${count(games, 'game')} as restored. Those that are unfinished will get fresh dice.`);
}
