import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { cancelAllLinks } from './devices.ts';
import type { Tables } from './tables.ts';

export async function storedIdentity(db: Kysely<Tables>): Promise<string | null> {
  return (await db.selectFrom('store').select('identity').executeTakeFirstOrThrow()).identity;
}

/** Has every game given fresh dice when it is next loaded. Returns how many games there are. */
export async function markRestored(db: Kysely<Tables>): Promise<number> {
  return Number((await db.updateTable('games').set({ restored: 1 }).executeTakeFirst()).numUpdatedRows);
}

/** Call it in a transaction, so that a copy never has its new identity without its games being marked. */
export async function saveIdentity(
  db: Kysely<Tables>,
  identity: string,
  isRestored: boolean,
  logger?: Logger,
): Promise<void> {
  await db.updateTable('store').set({ identity }).execute();
  // A device link may have been used since the copy was made.
  if (isRestored) await db.executeQuery(cancelAllLinks(db));
  const games = isRestored ? await markRestored(db) : 0;
  if (games > 0)
    logger?.warn({ games }, 'The database is a restored copy, so unfinished games get fresh dice');
}
