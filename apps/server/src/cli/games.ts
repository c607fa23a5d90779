import { count } from '@sandtable/engine';
import type { Command } from 'commander';
import { Failure, printable } from '../failure.ts';
import { Archive, DAY_MS, type Listing } from '../operator/archive.ts';
import { wholeNumber } from './options.ts';
import { type StoreOptions, withDatabase, withStoreOptions } from './store.ts';

function withArchive(options: StoreOptions, work: (archive: Archive) => Promise<void>): Promise<void> {
  return withDatabase(options, (db) => work(new Archive(db)));
}

function lineOf({ id, status, revision, activeAt, scenario }: Listing): string {
  const time = new Date(activeAt).toISOString().slice(0, 16).replace('T', ' ');
  return printable(`${id}  ${status.padEnd(8)}  ${`${revision}`.padStart(5)}  ${time}  ${scenario}`);
}

function list(options: StoreOptions & { readonly json?: true }): Promise<void> {
  return withArchive(options, async (archive) => {
    const games = await archive.list();
    console.log(options.json ? JSON.stringify(games) : games.map(lineOf).join('\n') || 'There are no games.');
  });
}

function remove(ids: readonly string[], options: StoreOptions): Promise<void> {
  return withArchive(options, async (archive) => {
    const known = new Set((await archive.list()).map(({ id }) => id));
    const unknown = ids.find((id) => !known.has(id));
    if (unknown !== undefined)
      throw new Failure(printable(`There is no game ${unknown}, so none was deleted.`));
    for (const id of ids) await archive.delete(id);
    console.log(`Deleted ${count(new Set(ids).size, 'game')}.`);
  });
}

function clear(options: StoreOptions & { readonly idleDays: number; readonly yes?: true }): Promise<void> {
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

export function addGames(program: Command): void {
  const games = program.command('games').description('list and delete stored games');
  withStoreOptions(games.command('list'))
    .description('print each game’s id, status, revision, last change (UTC) and scenario')
    .option('--json', 'print them as JSON')
    .action(list);
  withStoreOptions(games.command('delete'))
    .description('delete games for good, with their chat and replays')
    .argument('<id...>', 'the games’ ids')
    .action(remove);
  withStoreOptions(games.command('clear'))
    .description('delete the unfinished games that nobody has moved in for a time')
    .requiredOption('--idle-days <number>', 'how long', wholeNumber(1, 100_000))
    .option('--yes', 'delete them; without this they are only listed')
    .action(clear);
}
