import { WORK_KINDS } from '@sandtable/protocol';
import type { Kysely } from 'kysely';
import type { ItemId } from '../../storage/item-tables.ts';
import { eraseItem, moveToBin, takeFromBin, usageOf } from '../../storage/item-writes.ts';
import { findItem } from '../../storage/items.ts';
import type { Tables } from '../../storage/tables.ts';
import { changedMeanwhile, noRoom, noSuchItem } from './refusals.ts';

interface Deletion {
  /** Passes over the bin. */
  readonly forever?: boolean | undefined;
  /** Only if the item is still at this one. */
  readonly version?: string | undefined;
}

/** Deleting what is already gone is no error, so that the request can be repeated. */
export async function deleteItem(
  db: Kysely<Tables>,
  id: ItemId,
  { forever, version }: Deletion,
): Promise<void> {
  const item = await findItem(db, id);
  if (!item) return;
  if (version !== undefined && version !== item.version) throw changedMeanwhile();
  if (!forever && WORK_KINDS.includes(id.kind)) await moveToBin(db, id);
  else if (!(await eraseItem(db, item))) await deleteItem(db, id, { forever, version });
}

export async function restoreItem(db: Kysely<Tables>, id: ItemId): Promise<void> {
  const item = await findItem(db, id);
  if (item?.deletedAt && (await takeFromBin(db, item))) return;
  const after = await findItem(db, id);
  if (!after) throw noSuchItem();
  if (after.deletedAt) throw noRoom(await usageOf(db, id.player), true);
}
