import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { Failure, messageOf } from '../common/failure.ts';
import { codeOf } from './files.ts';
import { checkSchema } from './migrations/migrate.ts';
import { editSqlite, openSqlite, readSqlite } from './sqlite.ts';
import { unusable } from './sqlite-file.ts';
import { DATABASE_FILE } from './sqlite-folder.ts';
import type { Tables } from './tables.ts';

export interface DatabaseOptions {
  readonly dataDir: string;
  /** With this, games are kept in PostgreSQL, and the folder is not used. */
  readonly databaseUrl?: string | undefined;
  readonly logger?: Logger;
  /** The bundle of `writer.ts`. With it, SQLite's commits are made in a thread of their own. */
  readonly writerScript?: URL;
}

export type Access = 'read' | 'edit';

async function inFolder(dataDir: string, opening: Promise<Kysely<Tables>>): Promise<Kysely<Tables>> {
  try {
    return await opening;
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? ''))
      throw unusable(join(dataDir, DATABASE_FILE), `is damaged (${messageOf(error)})`);
    throw new Failure(
      `Cannot keep games in ${dataDir} (${messageOf(error)}). Put that right, or name another folder with --data.`,
    );
  }
}

/** Errors never quote the URL, which may hold a password. */
async function inPostgres(
  url: string,
  open: (postgres: typeof import('./postgres.ts')) => Promise<Kysely<Tables>>,
): Promise<Kysely<Tables>> {
  if (!/^postgres(ql)?:\/\/./.test(url))
    throw new Failure(
      'DATABASE_URL is set, but not to an address such as postgres://user:password@host/name.',
    );
  return open(await import('./postgres.ts')).catch((error: unknown) => {
    if (error instanceof Failure) throw error;
    throw new Failure(`Cannot keep games in the database at DATABASE_URL (${messageOf(error)}).`);
  });
}

/** For a server. It makes the tables or brings them up to date, and marks the games of a restored copy. */
export function openDatabase({
  dataDir,
  databaseUrl,
  logger,
  writerScript,
}: DatabaseOptions): Promise<Kysely<Tables>> {
  if (!databaseUrl) return inFolder(dataDir, openSqlite(dataDir, logger, writerScript));
  return inPostgres(databaseUrl, ({ openPostgres }) => openPostgres(databaseUrl, logger));
}

/** For the operator's commands, which must neither upgrade a store nor answer a mistyped name by making one. */
export async function openExisting(
  { dataDir, databaseUrl }: DatabaseOptions,
  access: Access,
): Promise<Kysely<Tables>> {
  if (!databaseUrl) {
    if (!existsSync(join(dataDir, DATABASE_FILE)))
      throw new Failure(`No games are kept in ${dataDir}. Name their folder with --data.`);
    return inFolder(dataDir, access === 'read' ? readSqlite(dataDir) : editSqlite(dataDir));
  }
  return inPostgres(databaseUrl, async ({ connectPostgres }) => {
    const db = connectPostgres(databaseUrl);
    try {
      if ((await checkSchema(db, 'postgres')) !== 'none') return db;
      throw new Failure('No games are kept in the database at DATABASE_URL.');
    } catch (error) {
      await db.destroy();
      throw error;
    }
  });
}
