import type { Kysely } from 'kysely';
import { Failure, messageOf } from '../failure.ts';
import { openSqlite } from './sqlite.ts';
import type { Tables } from './tables.ts';

export interface DatabaseOptions {
  readonly dataDir: string;
  /** With this, games are kept in PostgreSQL, and the folder is not used. */
  readonly databaseUrl?: string | undefined;
}

/** Opens the database, and brings its tables up to date. No message quotes the URL, which may hold a password. */
export async function openDatabase({ dataDir, databaseUrl }: DatabaseOptions): Promise<Kysely<Tables>> {
  if (!databaseUrl) {
    return openSqlite(dataDir).catch((error: unknown) => {
      throw new Failure(
        `Cannot keep games in ${dataDir} (${messageOf(error)}). Choose another folder with --data.`,
      );
    });
  }
  if (!/^postgres(ql)?:\/\/./.test(databaseUrl))
    throw new Failure(
      'DATABASE_URL is set, but not to an address such as postgres://user:password@host/name.',
    );
  const { openPostgres } = await import('./postgres.ts');
  return openPostgres(databaseUrl).catch((error: unknown) => {
    throw new Failure(`Cannot keep games in the database at DATABASE_URL (${messageOf(error)}).`);
  });
}
