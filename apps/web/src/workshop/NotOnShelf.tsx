import type { VNode } from 'preact';
import { pageUrl } from '../net/address.ts';
import { Notice } from '../pages/parts/Notice.tsx';

export function NotOnShelf({ what }: { what: string }): VNode {
  return (
    <Notice
      title={`No such ${what}`}
      text={`A ${what} is kept in the browser that made it. To bring one here, export it there and import the file.`}
    >
      <a class="button large primary" href={pageUrl('/workshop')}>
        Workshop
      </a>
    </Notice>
  );
}
