import type { System } from '@sandtable/engine';
import type { FileData, OpenSystem, Stories } from '@sandtable/systems/files';
import type { Kysely } from 'kysely';
import { findItem, type StoredItem } from './items.ts';
import type { Tables } from './tables.ts';

export interface ForceItem extends StoredItem {
  readonly contents: { readonly system: string; readonly draft: FileData };
}

/** Undefined for a system whose forces carry nothing from one game to the next. */
export function storiesOf(system: System & Pick<OpenSystem, 'stories'>): Stories | undefined {
  return system.stories;
}

export function asForce(item: StoredItem | undefined, system: System): ForceItem | undefined {
  const contents = Object(item?.contents);
  const isUsable = contents.system === system.id && typeof contents.draft === 'object' && contents.draft;
  return item && isUsable ? { ...item, contents } : undefined;
}

/** A player's force for a system, in their library or its bin. */
export async function findForce(
  db: Kysely<Tables>,
  { player, key }: { readonly player: string; readonly key: string },
  system: System,
): Promise<ForceItem | undefined> {
  return asForce(await findItem(db, { player, kind: 'force', key }), system);
}
