import { DEFAULT_MIGRATION_TABLE, type Kysely, type Migration, Migrator, sql } from 'kysely';
import { version } from '../../../../../package.json';
import { Failure } from '../../common/failure.ts';
import type { Tables } from '../tables.ts';
import { addArchives } from './add-archives.ts';
import { addAudience } from './add-audience.ts';
import { addCampaigns } from './add-campaigns.ts';
import { addChallenges } from './add-challenges.ts';
import { addDepartures } from './add-departures.ts';
import { addLibrary } from './add-library.ts';
import { addOutages } from './add-outages.ts';
import { addPictures } from './add-pictures.ts';
import { addPlayers } from './add-players.ts';
import { addRulings } from './add-rulings.ts';
import { addSeatLinks } from './add-seat-links.ts';
import { addSeats } from './add-seats.ts';
import { addServers } from './add-servers.ts';
import { addStations } from './add-stations.ts';
import { addStore } from './add-store.ts';
import { addStories } from './add-stories.ts';
import { addTournamentGames } from './add-tournament-games.ts';
import { addTournaments } from './add-tournaments.ts';
import { addTurns } from './add-turns.ts';
import { createTables } from './create-tables.ts';

type Engine = 'sqlite' | 'postgres';

export type Schema = 'none' | 'older' | 'current';

function migrationsFor(engine: Engine): Record<string, Migration> {
  return {
    '001-create-tables': createTables(engine === 'postgres' ? 'bigserial' : 'integer'),
    '002-add-audience': addAudience,
    '003-add-outages': addOutages,
    ...(engine === 'postgres' && { '004-add-servers': addServers }),
    '005-add-pictures': addPictures,
    '006-add-seat-links': addSeatLinks,
    '007-add-store': addStore,
    '008-add-archives': addArchives(engine === 'postgres' ? 'bytea' : 'blob'),
    '009-add-players': addPlayers,
    '010-add-seats': addSeats,
    '011-add-library': addLibrary,
    '012-add-challenges': addChallenges,
    '013-add-turns': addTurns,
    '014-add-stories': addStories,
    '015-add-tournaments': addTournaments,
    '016-add-tournament-games': addTournamentGames,
    '017-add-rulings': addRulings,
    '018-add-stations': addStations,
    '020-add-campaigns': addCampaigns,
    '021-add-departures': addDepartures,
  };
}

export async function hasTable(db: Kysely<Tables>, table: string): Promise<boolean> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  return tables.some(({ name }) => name === table);
}

/** Compares a database's tables with this version's, without changing them. Throws if they are newer. */
export async function checkSchema(db: Kysely<Tables>, engine: Engine): Promise<Schema> {
  if (!(await hasTable(db, DEFAULT_MIGRATION_TABLE))) return 'none';
  const { rows } = await sql<{
    name: string;
  }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  const known = Object.keys(migrationsFor(engine));
  if (rows.some(({ name }) => !known.includes(name)))
    throw new Failure(
      `The games were stored by a newer version of Sandtable than this one, ${version}. Run that version, or restore a backup from before the upgrade.`,
    );
  if (rows.length === 0) return 'none';
  return rows.length < known.length ? 'older' : 'current';
}

/** Runs the missing migrations in one transaction. */
export async function migrate(db: Kysely<Tables>, engine: Engine): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrationsFor(engine) } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
