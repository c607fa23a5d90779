import { type LibraryItem, WORK_KINDS } from '@sandtable/protocol';
import { expressionBuilder } from 'kysely';
import { mergeLibraries } from '../../storage/item-writes.ts';
import { findItem, listItems } from '../../storage/items.ts';
import type { PlayerPart } from '../part.ts';
import { viewOf, wholeContents } from './list.ts';

/** The bin is a part of it. */
export const libraryPart: PlayerPart = {
  name: 'library',

  async *download(db, player): AsyncIterable<Omit<LibraryItem, 'share'>> {
    for (const head of await listItems(db, player, { deleted: 'either' })) {
      const item = await findItem(db, head);
      if (!item) continue;
      const { share: _share, ...view } = viewOf(item);
      yield { ...view, contents: await wholeContents(db, item) };
    }
  },

  isHeldBy: (db, player) =>
    expressionBuilder().exists(
      db.selectFrom('items').select('key').where('player', '=', player).where('kind', 'in', WORK_KINDS),
    ),

  merge: mergeLibraries,
};
