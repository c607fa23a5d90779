import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Kysely } from 'kysely';
import { Failure } from '../failure.ts';
import { openDatabase } from '../storage/open.ts';
import { DATABASE_FILE } from '../storage/sqlite.ts';
import type { Tables } from '../storage/tables.ts';

export interface StoreOptions {
  readonly data: string;
}

/** For the operator's commands, which must not answer a mistyped folder by making a new, empty store. */
export async function withDatabase(
  { data }: StoreOptions,
  work: (db: Kysely<Tables>) => Promise<void>,
): Promise<void> {
  const dataDir = resolve(data);
  const databaseUrl = process.env.DATABASE_URL || undefined;
  if (!databaseUrl && !existsSync(join(dataDir, DATABASE_FILE)))
    throw new Failure(`No games are kept in ${dataDir}. Name their folder with --data.`);
  const db = await openDatabase({ dataDir, databaseUrl });
  await work(db).finally(() => db.destroy());
}
