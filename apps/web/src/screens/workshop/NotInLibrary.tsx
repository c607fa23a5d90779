import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { MessagePage } from '../../components/MessagePage.tsx';

export function NotInLibrary({ title, text }: { title: string; text: string }): VNode {
  return (
    <MessagePage title={title} text={text}>
      <a class="button large primary" href={pageUrl('/workshop')}>
        Workshop
      </a>
    </MessagePage>
  );
}
