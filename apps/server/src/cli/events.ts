import { count } from '@sandtable/engine';
import { Failure, printable } from '../common/failure.ts';
import { GameAdmin } from '../operator/game-admin.ts';
import { commit } from '../storage/commit.ts';
import { hasTable } from '../storage/migrations/migrate.ts';
import { deleteTournament, listTournaments, type TournamentListing } from '../storage/tournament-queries.ts';
import { readTournament } from '../storage/tournaments.ts';
import { type StoreOptions, withDatabase } from './store.ts';
import { utcMinute } from './utc-minute.ts';

/** A store of 0.1.0 has none. */
function storedEvents(options: StoreOptions): Promise<TournamentListing[]> {
  return withDatabase(options, 'read', async (db) =>
    (await hasTable(db, 'tournaments')) ? listTournaments(db) : [],
  );
}

function lineOf({ id, entrants, rounds, changedAt, name }: TournamentListing): string {
  return printable(
    `${id}  ${`${entrants}`.padStart(3)}  ${`${rounds}`.padStart(2)}  ${utcMinute(changedAt)}  ${name}`,
  );
}

export async function listEvents(options: StoreOptions & { readonly json?: true }): Promise<void> {
  const events = await storedEvents(options);
  console.log(
    options.json ? JSON.stringify(events) : events.map(lineOf).join('\n') || 'There are no events.',
  );
}

export async function deleteEvents(
  ids: readonly string[],
  options: StoreOptions & { readonly games?: true },
): Promise<void> {
  const known = new Set((await storedEvents(options)).map(({ id }) => id));
  const unknown = ids.find((id) => !known.has(id));
  if (unknown !== undefined)
    throw new Failure(printable(`There is no event ${unknown}, so none was deleted.`));
  const events = new Set(ids);
  let games = 0;
  await withDatabase(options, 'edit', async (db) => {
    const admin = new GameAdmin(db);
    for (const id of events) {
      const rounds = (options.games && (await readTournament(db, id))?.rounds) || [];
      await commit(db, deleteTournament(db, id));
      for (const { game } of rounds.flatMap(({ tables }) => tables))
        games += Number(await admin.delete(game));
    }
    await admin.eraseDeleted();
  });
  console.log(
    `Deleted ${count(events.size, 'event')}${options.games ? ` and ${count(games, 'game')}` : ''}.`,
  );
}
