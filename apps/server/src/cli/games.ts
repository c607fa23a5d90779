import { count } from '@sandtable/engine';
import { Failure, printable } from '../failure.ts';
import { Archive, DAY_MS, type Listing } from '../operator/archive.ts';
import { type StoreOptions, withDatabase } from './store.ts';

function withArchive(options: StoreOptions, work: (archive: Archive) => Promise<void>): Promise<void> {
  return withDatabase(options, (db) => work(new Archive(db)));
}

function lineOf({ id, status, revision, activeAt, scenario }: Listing): string {
  const time = new Date(activeAt).toISOString().slice(0, 16).replace('T', ' ');
  return printable(`${id}  ${status.padEnd(8)}  ${`${revision}`.padStart(5)}  ${time}  ${scenario}`);
}

export function listGames(options: StoreOptions & { readonly json?: true }): Promise<void> {
  return withArchive(options, async (archive) => {
    const games = await archive.list();
    console.log(options.json ? JSON.stringify(games) : games.map(lineOf).join('\n') || 'There are no games.');
  });
}

export function deleteGames(ids: readonly string[], options: StoreOptions): Promise<void> {
  return withArchive(options, async (archive) => {
    const known = new Set((await archive.list()).map(({ id }) => id));
    const unknown = ids.find((id) => !known.has(id));
    if (unknown !== undefined)
      throw new Failure(printable(`There is no game ${unknown}, so none was deleted.`));
    for (const id of ids) await archive.delete(id);
    console.log(`Deleted ${count(new Set(ids).size, 'game')}.`);
  });
}

export function clearGames(
  options: StoreOptions & { readonly idleDays: number; readonly yes?: true },
): Promise<void> {
  return withArchive(options, async (archive) => {
    const before = Date.now() - options.idleDays * DAY_MS;
    const abandoned = (await archive.list()).filter(
      ({ status, activeAt }) => (status === 'waiting' || status === 'playing') && activeAt < before,
    );
    for (const game of abandoned) {
      console.log(lineOf(game));
      if (options.yes) await archive.delete(game.id);
    }
    const games = count(abandoned.length, 'game');
    console.log(options.yes ? `Deleted ${games}.` : `With --yes, this would delete ${games}.`);
  });
}
