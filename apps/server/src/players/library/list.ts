import { createHash } from 'node:crypto';
import { type LibraryItem, type LibraryPage, withPictureUrls } from '@sandtable/protocol';
import type { Kysely } from 'kysely';
import { picturesOf } from '../../storage/item-pictures.ts';
import {
  findItems,
  type ItemFilter,
  type ItemHead,
  listItems,
  type StoredItem,
} from '../../storage/items.ts';
import type { Tables } from '../../storage/tables.ts';

/** A page ends once it has this much text, so that no list holds up the server. */
const PAGE_BYTES = 512 * 1024;

export interface PlannedPage {
  /** It changes whenever the page does, and is found without reading any contents. */
  readonly tag: string;
  read(): Promise<LibraryPage>;
}

export function viewOf(item: StoredItem): LibraryItem {
  const { kind, key, version, createdAt, savedAt, deletedAt, share, contents } = item;
  return { kind, key, version, createdAt, savedAt, deletedAt, share, contents };
}

/** With its pictures as data URLs. */
export async function wholeContents(db: Kysely<Tables>, item: StoredItem): Promise<unknown> {
  return withPictureUrls(item.contents, await picturesOf(db, item));
}

function placeOf({ kind, key }: ItemHead): string {
  return `${kind}/${key}`;
}

export async function planPage(
  db: Kysely<Tables>,
  player: string,
  { after = '', ...filter }: ItemFilter & { readonly after?: string | undefined },
): Promise<PlannedPage> {
  const rest = (await listItems(db, player, filter))
    .filter((head) => placeOf(head) > after)
    .sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
  const heads: ItemHead[] = [];
  let bytes = 0;
  for (const head of rest) {
    if (bytes >= PAGE_BYTES) break;
    heads.push(head);
    bytes += head.textBytes;
  }
  const last = heads.at(-1);
  const next = last && last !== rest.at(-1) ? placeOf(last) : null;
  return {
    tag: createHash('sha256')
      .update(JSON.stringify([heads, next]))
      .digest('base64url'),
    read: async () => ({ items: (await findItems(db, player, heads)).map(viewOf), next }),
  };
}
