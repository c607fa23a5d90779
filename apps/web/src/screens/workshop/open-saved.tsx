import type { VNode } from 'preact';
import type { Contents } from '../../library/items.ts';
import { openItem } from '../../library/library.ts';
import type { OpenItem } from '../../library/saving/open-item.ts';
import { isIntact } from '../../library/validate.ts';
import { NotInLibrary } from './NotInLibrary.tsx';

/** The editor of a saved item, or a page that says why it cannot be opened. */
export async function openSaved<K extends 'force' | 'scenario'>(
  kind: K,
  key: string,
  editor: (item: OpenItem, contents: Contents[K]) => VNode | Promise<VNode>,
): Promise<VNode> {
  const item = await openItem(kind, key);
  if (await isIntact(kind, item.contents)) return editor(item, item.contents as Contents[K]);
  return item.work.value.latest.version === null ? (
    <NotInLibrary
      title={`No such ${kind}`}
      text="Your library does not have it. If you deleted it, look in the Workshop’s bin. If it is someone else’s, ask them for the link that Share gives."
    />
  ) : (
    <NotInLibrary
      title={`This ${kind} cannot be opened`}
      text="It is damaged, or is from a newer Sandtable. You can export or delete it in the Workshop."
    />
  );
}
