import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect } from 'kysely';
import Database from 'libsql';
import { forKysely } from './libsql.ts';
import { migrate } from './migrations/migrate.ts';
import type { Tables } from './tables.ts';

export const DATABASE_FILE = 'sandtable.db';

/** How long a write waits for one of the operator's commands, or they for it. */
const PATIENCE_MS = 1000;

/** A lock lasts only as long as its connection is not collected. */
const claims: Database.Database[] = [];

export function makeFolder(folder: string): void {
  // Whoever can read the database can foresee the dice.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Keeps other servers out of a folder until this process ends, however it ends. False if one is there already. */
export function claimFolder(folder: string): boolean {
  makeFolder(folder);
  const claim = new Database(join(folder, 'server.lock'));
  try {
    claim.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return false;
    throw error;
  }
  claims.push(claim);
  return true;
}

/** Makes the folder and the database if they are not there. */
export async function openSqlite(folder: string): Promise<Kysely<Tables>> {
  makeFolder(folder);
  const database = new Database(join(folder, DATABASE_FILE));
  database.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}`);
  // A command is on the disk itself before anyone hears of it.
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: forKysely(database) }) });
  await migrate(db);
  return db;
}
