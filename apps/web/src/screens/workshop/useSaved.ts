import { useEffect } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { watchLibrary } from '../../library/changes.ts';
import type { Change, Contents, Kind } from '../../library/items.ts';
import type { OpenItem } from '../../library/saving/open-item.ts';
import { whyUnsaved } from '../../library/saving/outbox.ts';
import { isIntact } from '../../library/validate.ts';
import { becomePage } from '../../storage/tab.ts';
import { useWindowEvent } from '../../ui/useWindowEvent.ts';

export interface Editing<K extends Kind> {
  /** It changes if the work here is kept as a copy, after a clash. */
  readonly key: string;
  readonly contents: Contents[K];
  readonly isSaved: boolean;
  /** Why the server does not have the latest changes, if a save has failed. */
  readonly problem: string | undefined;
  change(change: Change<K>): void;
}

/** Edits a library item on its own page. Each change is shown at once, and so are those from other tabs. */
export function useSaved<K extends Kind>(kind: K, item: OpenItem): Editing<K> {
  const { key } = item.work.value;
  // If this fails, the next save finds the other changes.
  const refresh = (): void => void item.refresh((contents) => isIntact(kind, contents)).catch(() => {});
  useWindowEvent('focus', refresh);
  useEffect(() => watchLibrary([kind], (isHere) => isHere || refresh()), []);
  useEffect(() => {
    if (!location.pathname.endsWith(`/${key}`)) becomePage(pageUrl(`/${kind}/${key}`));
  }, [key]);

  function change(each: Change<K>): void {
    const now = item.contents as Contents[K];
    item.change({ ...now, ...each(now) });
  }
  return {
    key,
    contents: item.contents as Contents[K],
    isSaved: item.isSaved,
    problem: whyUnsaved(item),
    change,
  };
}
