// The table editor's work until it is saved: one table for each system and size.
import { inspectOne } from '../../library/inspect.ts';
import { addSaved, type Contents, removeSaved } from '../../library/library.ts';
import type { TableSize } from '../../library/playable.ts';

export type Unsaved = Contents['unsaved-table'];

/** Tables whose write is pending or has failed, so that closing the editor loses nothing even then. */
const unstored = new Map<string, Unsaved>();

function keyOf({ system, width, depth }: TableSize): string {
  return `${system} ${width} ${depth}`;
}

export function isUnstored(size: TableSize): boolean {
  return unstored.has(keyOf(size));
}

/** A storage failure counts as no unsaved work, so that the editor still opens. */
export async function findUnsaved(size: TableSize): Promise<Unsaved | 'damaged' | undefined> {
  const key = keyOf(size);
  if (unstored.has(key)) return unstored.get(key);
  const item = await inspectOne('unsaved-table', key).catch(() => undefined);
  return item && (item.saved ?? 'damaged');
}

export async function storeUnsaved(table: Unsaved): Promise<void> {
  const key = keyOf(table);
  unstored.set(key, table);
  await addSaved('unsaved-table', table, key);
  if (unstored.get(key) === table) unstored.delete(key);
}

export function dropUnsaved(size: TableSize): Promise<void> {
  unstored.delete(keyOf(size));
  return removeSaved('unsaved-table', keyOf(size));
}
