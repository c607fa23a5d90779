import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { sql } from 'kysely';
import { Failure } from '../failure.ts';
import { DATABASE_FILE, makeFolder } from '../storage/sqlite.ts';
import { type StoreOptions, withDatabase } from './store.ts';

export async function backUp(target: string, options: StoreOptions): Promise<void> {
  if (process.env.DATABASE_URL)
    throw new Failure('The games are in PostgreSQL, so back them up with pg_dump.');
  const folder = resolve(target);
  if (existsSync(folder)) throw new Failure(`${folder} is there already. Name a new folder.`);
  await withDatabase(options, async (db) => {
    makeFolder(folder);
    await sql`VACUUM INTO ${join(folder, DATABASE_FILE)}`.execute(db);
  });
  console.log(`The games are copied to ${folder}. To restore them, serve with that folder as --data.`);
}
