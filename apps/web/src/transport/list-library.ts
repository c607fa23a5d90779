import type { ItemKind, LibraryItem, LibraryPage } from '@sandtable/protocol';
import { call } from './call.ts';

export interface LibraryFilter {
  readonly kind?: ItemKind;
  readonly key?: string;
  readonly system?: string | undefined;
  /** The items in the bin: in place of the others, or as well. */
  readonly deleted?: 'true' | 'either';
}

/** Pictures are given as references. A browser that has no player has no items. */
export async function listLibrary(filter: LibraryFilter): Promise<LibraryItem[]> {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined);
  const items: LibraryItem[] = [];
  for (let after: string | null = ''; after !== null; ) {
    const query: URLSearchParams = new URLSearchParams([...given, ['optional', 'true'], ['after', after]]);
    const page = await call<LibraryPage>(`me/library?${query}`);
    items.push(...page.items);
    after = page.next;
  }
  return items;
}
