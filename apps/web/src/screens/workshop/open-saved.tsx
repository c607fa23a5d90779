import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { MessagePage } from '../../components/MessagePage.tsx';
import { inspectOne } from '../../library/inspect.ts';
import { LibraryError, type Saved } from '../../library/library.ts';

function NotInLibrary({ title, text }: { title: string; text: string }): VNode {
  return (
    <MessagePage title={title} text={text}>
      <a class="button large primary" href={pageUrl('/workshop')}>
        Workshop
      </a>
    </MessagePage>
  );
}

/** The editor of a saved item, or a page that says why it cannot be opened. */
export async function openSaved<K extends 'force' | 'scenario'>(
  kind: K,
  key: string,
  editor: (saved: Saved<K>) => VNode | Promise<VNode>,
): Promise<VNode> {
  try {
    const item = await inspectOne(kind, key);
    if (item?.saved) return await editor(item.saved);
    return item ? (
      <NotInLibrary
        title={`This ${kind} cannot be opened`}
        text="It is damaged, or is from a newer Sandtable. You can export or delete it in the Workshop."
      />
    ) : (
      <NotInLibrary
        title={`No such ${kind}`}
        text={`A ${kind} is kept in the browser that made it. To bring one here, export it there and import the file.`}
      />
    );
  } catch (error) {
    if (!(error instanceof LibraryError)) throw error;
    return <NotInLibrary title={`This ${kind} cannot be opened`} text={error.message} />;
  }
}
