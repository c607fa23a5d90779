// Reading the items of players' libraries, and changing one on the server's own account.
import { randomBytes } from 'node:crypto';
import type { ItemKind, LibraryItem } from '@sandtable/protocol';
import { type Compilable, type Expression, type Kysely, type SqlBool, sql } from 'kysely';
import type { ItemId } from './item-tables.ts';
import type { Tables } from './tables.ts';

const PAST_VERSIONS = 30;

const HEAD = [
  'player',
  'kind',
  'key',
  'version',
  'created_at as createdAt',
  'saved_at as savedAt',
  'deleted_at as deletedAt',
  'share',
  'text_bytes as textBytes',
  'picture_bytes as pictureBytes',
] as const;

/** All that is known of an item without reading its contents. */
export interface ItemHead extends ItemId, Omit<LibraryItem, 'contents'> {
  readonly textBytes: number;
  readonly pictureBytes: number;
}

export interface StoredItem extends ItemHead {
  readonly pastVersions: readonly string[];
  readonly contents: unknown;
}

export interface ItemFilter {
  readonly kind?: ItemKind | undefined;
  readonly key?: string | undefined;
  readonly system?: string | undefined;
  /** The items in the bin, in place of the others or as well. */
  readonly deleted?: boolean | 'either' | undefined;
}

/** It suits both `items` and `item_pictures`. */
export function isItem({ player, kind, key }: ItemId): Expression<SqlBool> {
  return sql`player = ${player} and kind = ${kind} and key = ${key}`;
}

/** Too long to guess, so it serves as a share's link as well as for a version. */
export function randomId(): string {
  return randomBytes(16).toString('hex');
}

async function readItems(db: Kysely<Tables>, filter: Expression<SqlBool>): Promise<StoredItem[]> {
  const query = db.selectFrom('items').select([...HEAD, 'past_versions', 'contents']);
  const rows = await query.where(filter).orderBy('kind').orderBy('key').execute();
  return rows.map(({ past_versions, contents, ...head }) => ({
    pastVersions: past_versions.split(' '),
    contents: JSON.parse(contents),
    ...head,
  }));
}

/** Finds one that is in the bin too. */
export async function findItem(db: Kysely<Tables>, id: ItemId): Promise<StoredItem | undefined> {
  return (await readItems(db, isItem(id)))[0];
}

export async function findItems(
  db: Kysely<Tables>,
  player: string,
  ids: readonly ItemId[],
): Promise<StoredItem[]> {
  const pairs = ids.map(({ kind, key }) => sql`(${kind}, ${key})`);
  return ids.length > 0 ? readItems(db, sql`player = ${player} and (kind, key) in (${sql.join(pairs)})`) : [];
}

export async function findShared(db: Kysely<Tables>, share: string): Promise<StoredItem | undefined> {
  return (await readItems(db, sql`share = ${share}`))[0];
}

export function listItems(
  db: Kysely<Tables>,
  player: string,
  { kind, key, system, deleted }: ItemFilter = {},
): Promise<ItemHead[]> {
  return db
    .selectFrom('items')
    .select(HEAD)
    .where((where) => where.and({ player, kind, key, system }))
    .$if(deleted !== 'either', (query) => query.where('deleted_at', deleted ? 'is not' : 'is', null))
    .execute();
}

type ContentColumns = Pick<
  Tables['items'],
  'system' | 'version' | 'text_bytes' | 'saved_at' | 'past_versions' | 'contents'
>;

/** The columns that each new version of an item sets. */
export function contentColumns(contents: unknown, version: string, before?: StoredItem): ContentColumns {
  const text = JSON.stringify(contents);
  const { system } = Object(contents);
  const [first, ...later] = [...(before?.pastVersions ?? []), version];
  return {
    system: typeof system === 'string' && /^[\w-]{1,40}$/.test(system) ? system : null,
    version,
    text_bytes: Buffer.byteLength(text),
    saved_at: Date.now(),
    past_versions: [first, ...later.slice(-PAST_VERSIONS)].join(' '),
    contents: text,
  };
}

/**
 * Gives an item new contents with the same pictures, unless it has been saved since it was read. It heeds no limit, and
 * leaves an item in the bin if it is there.
 */
export function changeQuery(db: Kysely<Tables>, item: StoredItem, contents: unknown): Compilable {
  return db
    .updateTable('items')
    .set(contentColumns(contents, randomId(), item))
    .where(isItem(item))
    .where('version', '=', item.version);
}
