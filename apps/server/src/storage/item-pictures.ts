import type { Kysely } from 'kysely';
import type { ItemId } from './item-tables.ts';
import { isItem } from './items.ts';
import type { Tables } from './tables.ts';

/** The data URL of a picture of any item of this player's. */
export async function findPicture(
  db: Kysely<Tables>,
  player: string,
  id: string,
): Promise<string | undefined> {
  const query = db
    .selectFrom('item_pictures')
    .select('data_url')
    .where('player', '=', player)
    .where('id', '=', id);
  return (await query.limit(1).executeTakeFirst())?.data_url;
}

/** The data URLs of an item's pictures, by their ids. */
export async function picturesOf(db: Kysely<Tables>, item: ItemId): Promise<Map<string, string>> {
  const rows = await db.selectFrom('item_pictures').select(['id', 'data_url']).where(isItem(item)).execute();
  return new Map(rows.map(({ id, data_url }) => [id, data_url]));
}

/** The sizes of an item's pictures, by their ids. */
export async function pictureSizes(db: Kysely<Tables>, item: ItemId): Promise<Map<string, number>> {
  const rows = await db.selectFrom('item_pictures').select(['id', 'bytes']).where(isItem(item)).execute();
  return new Map(rows.map(({ id, bytes }) => [id, bytes]));
}
