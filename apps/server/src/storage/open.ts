import type { Kysely } from 'kysely';
import { openSqlite } from './sqlite.ts';
import type { Tables } from './tables.ts';

export function openDatabase({
  dataDir,
}: {
  dataDir: string;
  databaseUrl?: string | undefined;
}): Promise<Kysely<Tables>> {
  return openSqlite(dataDir);
}
