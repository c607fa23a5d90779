// The table editor's work until it is saved: one table for each system and size.
import { openAs, openItem } from '../../library/library.ts';
import type { TableSize } from '../../library/playable.ts';
import type { OpenItem } from '../../library/saving/open-item.ts';

/** In an outage it opens empty, so that the editor still does. Saving it then keeps whatever the server has. */
export function openUnsaved({ system, width, depth }: TableSize): Promise<OpenItem> {
  const key = `${system} ${width} ${depth}`;
  return openItem('unsaved-table', key).catch(() => openAs('unsaved-table', key));
}
