// Saving, deleting, restoring and sharing library items. Each condition is in the SQL, so it holds for requests that
// come together, and for those that come to different servers.
import { LIBRARY_LIMITS, type LibraryUsage } from '@sandtable/protocol';
import { type Compilable, type Expression, type Kysely, type RawBuilder, type SqlBool, sql } from 'kysely';
import { commit } from './commit.ts';
import type { ItemId } from './item-tables.ts';
import { contentColumns, isItem, randomId, type StoredItem } from './items.ts';
import type { Tables } from './tables.ts';

const IS_LIVE = sql<SqlBool>`deleted_at is null`;
const IS_IN_BIN = sql<SqlBool>`deleted_at is not null`;
const BYTES = sql<number>`coalesce(sum(text_bytes + picture_bytes), 0)`;

export interface NewVersion {
  readonly version: string;
  /** With references in place of its pictures. */
  readonly contents: unknown;
  /** The size of each picture that it refers to, and the data URLs of those that the item lacks, by their ids. */
  readonly pictureSizes: ReadonlyMap<string, number>;
  readonly newPictures: ReadonlyMap<string, string>;
  readonly createdAt?: number | undefined;
  readonly savedAt?: number | undefined;
}

/** In PostgreSQL, this makes the transaction wait for any other that is changing the same library. */
function lockLibrary(db: Kysely<Tables>, player: string): Compilable {
  return db
    .updateTable('players')
    .set({ name: sql.ref<string>('name') })
    .where('id', '=', player);
}

function libraryOf(player: string): RawBuilder<unknown> {
  return sql`from items where player = ${player} and ${IS_LIVE}`;
}

/** Whether a library can grow by so much. One that is over a limit can always shrink. */
function hasRoom(player: string, { items, bytes }: LibraryUsage): Expression<SqlBool> {
  const conditions = [
    items > 0 ? sql`(select count(*) ${libraryOf(player)}) <= ${LIBRARY_LIMITS.items - items}` : sql`true`,
    bytes > 0 ? sql`(select ${BYTES} ${libraryOf(player)}) <= ${LIBRARY_LIMITS.bytes - bytes}` : sql`true`,
  ];
  return sql`${sql.join(conditions, sql` and `)}`;
}

/** Without the bin. */
export function usageOf(db: Kysely<Tables>, player: string): Promise<LibraryUsage> {
  return db
    .selectFrom('items')
    .select([sql<number>`count(*)`.as('items'), BYTES.as('bytes')])
    .where('player', '=', player)
    .where(IS_LIVE)
    .executeTakeFirstOrThrow();
}

/** SQL has no condition for `insert … values`. */
function insertIf<Table extends 'items' | 'item_pictures'>(
  db: Kysely<Tables>,
  table: Table,
  row: Tables[Table],
  condition: Expression<SqlBool>,
): Compilable {
  const columns = sql.join(Object.keys(row).map((name) => sql.ref(name)));
  const values = sql.join(Object.values(row));
  const query = sql`insert into ${sql.table(table)} (${columns}) select ${values} where ${condition} on conflict do nothing`;
  return { compile: () => query.compile(db) };
}

/** False if the item is no longer as it was `before`, or if the library has no room. */
export async function writeItem(
  db: Kysely<Tables>,
  { player, kind, key }: ItemId,
  next: NewVersion,
  before: StoredItem | undefined,
): Promise<boolean> {
  const id = { player, kind, key };
  const picture_bytes = [...next.pictureSizes.values()].reduce((total, bytes) => total + bytes, 0);
  const columns = { picture_bytes, ...contentColumns(next.contents, next.version, before) };
  const bytes = columns.text_bytes + picture_bytes - (before ? before.textBytes + before.pictureBytes : 0);
  const fits = hasRoom(player, { items: before ? 0 : 1, bytes });
  const times = {
    created_at: next.createdAt ?? columns.saved_at,
    saved_at: next.savedAt ?? columns.saved_at,
  };
  const atVersion = (version: string): Expression<SqlBool> => sql`${isItem(id)} and version = ${version}`;
  const isWritten = sql<SqlBool>`exists (select 1 from items where ${atVersion(next.version)} and picture_bytes = ${picture_bytes})`;

  const written = await commit(db, [
    lockLibrary(db, player),
    before
      ? db.updateTable('items').set(columns).where(atVersion(before.version)).where(IS_LIVE).where(fits)
      : insertIf(db, 'items', { ...id, ...columns, ...times, deleted_at: null, share: null }, fits),
    db
      .deleteFrom('item_pictures')
      .where(isItem(id))
      .where('id', 'not in', ['', ...next.pictureSizes.keys()])
      .where(isWritten),
    ...[...next.newPictures].map(([picture, data_url]) =>
      insertIf(db, 'item_pictures', { ...id, id: picture, bytes: data_url.length, data_url }, isWritten),
    ),
    // This changes nothing, but its count is the answer.
    db.updateTable('items').set({ version: next.version }).where(atVersion(next.version)),
  ]);
  return written > 0;
}

/** Drops what has been longest in a bin, until the rest is within the limits. */
function trimBin(db: Kysely<Tables>, player: string): Compilable {
  const ranked = sql`
    select kind, key, count(*) over newest as items, sum(text_bytes + picture_bytes) over newest as bytes
    from items where player = ${player} and ${IS_IN_BIN}
    window newest as (order by deleted_at desc, kind, key)`;
  const surplus = sql`
    select kind, key from (${ranked}) as ranked
    where items > ${LIBRARY_LIMITS.items} or bytes > ${LIBRARY_LIMITS.bytes}`;
  return db.deleteFrom('items').where('player', '=', player).where(sql<SqlBool>`(kind, key) in (${surplus})`);
}

/** Its link ends, and does not come back with it. */
export async function moveToBin(db: Kysely<Tables>, id: ItemId): Promise<void> {
  await commit(db, [
    lockLibrary(db, id.player),
    db.updateTable('items').set({ deleted_at: Date.now(), share: null }).where(isItem(id)).where(IS_LIVE),
    trimBin(db, id.player),
  ]);
}

/** False if the library has no room, or the item is not in the bin. */
export async function takeFromBin(db: Kysely<Tables>, item: StoredItem): Promise<boolean> {
  const fits = hasRoom(item.player, { items: 1, bytes: item.textBytes + item.pictureBytes });
  const restore = db.updateTable('items').set({ deleted_at: null }).where(isItem(item)).where(IS_IN_BIN);
  return (await commit(db, [lockLibrary(db, item.player), restore.where(fits)])) > 0;
}

export async function eraseItem(db: Kysely<Tables>, item: StoredItem): Promise<boolean> {
  return (
    (await commit(db, [db.deleteFrom('items').where(isItem(item)).where('version', '=', item.version)])) > 0
  );
}

/** Empties every bin of what was deleted before that time. Returns how many items there were. */
export function purgeBins(db: Kysely<Tables>, time: number): Promise<number> {
  return commit(db, [db.deleteFrom('items').where('deleted_at', '<', time)]);
}

/** An item that is already shared keeps its link. */
export async function setShared(db: Kysely<Tables>, id: ItemId, isShared: boolean): Promise<void> {
  const share = isShared ? sql<string>`coalesce(share, ${randomId()})` : null;
  await commit(db, [db.updateTable('items').set({ share }).where(isItem(id)).where(IS_LIVE)]);
}

/**
 * Where both players have an item of one key, `from`'s is given another, unless it is an unshared duplicate. The games
 * that it is playing follow it. The limits are not applied.
 */
export function mergeLibraries(db: Kysely<Tables>, from: string, into: string): Compilable[] {
  const clashes = (besides = sql`true`): Expression<SqlBool> => sql`
    player = ${from} and exists (
      select 1 from items as kept
      where kept.player = ${into} and kept.kind = items.kind and kept.key = items.key and ${besides})`;
  const isDuplicate = sql`kept.contents = items.contents and kept.deleted_at is null and items.share is null`;
  const newKey = sql<string>`${randomId().slice(0, 8)} || substr(replace(key, ' ', '-'), 1, 56)`;
  const renamedForces = db.selectFrom('items').select('key').where('kind', '=', 'force').where(clashes());
  return [
    lockLibrary(db, from),
    db.deleteFrom('items').where(clashes(sql`(kept.kind = 'bases' or (${isDuplicate}))`)),
    db
      .updateTable('story_seats')
      .set({ key: newKey })
      .where('player', '=', from)
      .where('key', 'in', renamedForces),
    db
      .updateTable('items')
      .set({ kind: sql`case kind when 'unsaved-table' then 'table' else kind end`, key: newKey })
      .where(clashes()),
    db.updateTable('items').set({ player: into }).where('player', '=', from),
  ];
}
