import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Failure, messageOf } from '../common/failure.ts';
import { copyToFolder } from '../storage/copy.ts';
import { databaseOf, type StoreOptions, withDatabase } from './store.ts';

export async function backUp(target: string, options: StoreOptions): Promise<void> {
  if (databaseOf(options).databaseUrl)
    throw new Failure('The games are in PostgreSQL, so back them up with pg_dump.');
  const folder = resolve(target);
  if (existsSync(folder)) throw new Failure(`${folder} is there already. Name a new folder.`);
  await withDatabase(options, 'read', (db) =>
    copyToFolder(db, folder).catch((error: unknown) => {
      throw new Failure(`The games could not be copied to ${folder} (${messageOf(error)}).`);
    }),
  );
  console.log(
    `The games and players are copied to ${folder}. To restore them, serve with that folder as --data.`,
  );
}
