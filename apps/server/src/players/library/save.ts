import { LIBRARY_LIMITS, referencedPictures, type SaveAnswer } from '@sandtable/protocol';
import type { SaveBody } from '@sandtable/protocol/library-requests';
import type { Kysely } from 'kysely';
import { HttpError } from '../../common/http-error.ts';
import { findPicture, pictureSizes } from '../../storage/item-pictures.ts';
import type { ItemId } from '../../storage/item-tables.ts';
import { type NewVersion, usageOf, writeItem } from '../../storage/item-writes.ts';
import { findItem, randomId, type StoredItem } from '../../storage/items.ts';
import type { Tables } from '../../storage/tables.ts';
import { takeOutPictures } from './pictures.ts';
import { changedMeanwhile, noRoom, tooLarge } from './refusals.ts';

type Prepared = Pick<NewVersion, 'contents' | 'pictureSizes' | 'newPictures'>;

/** A picture that the item lacks comes with the save, or else from another of the player's items. */
async function prepare(db: Kysely<Tables>, id: ItemId, whole: unknown): Promise<Prepared> {
  const { contents, urls } = takeOutPictures(whole);
  const had = await pictureSizes(db, id);
  const [sizes, newPictures] = [new Map<string, number>(), new Map<string, string>()];
  let bytes = Buffer.byteLength(JSON.stringify(contents));
  for (const picture of referencedPictures(contents)) {
    let size = had.get(picture);
    if (size === undefined) {
      const url = urls.get(picture) ?? (await findPicture(db, id.player, picture));
      if (!url) throw new HttpError(422, `Your library has no picture ${picture}. Send it as a data URL`);
      newPictures.set(picture, url);
      size = url.length;
    }
    sizes.set(picture, size);
    bytes += size;
    if (bytes > LIBRARY_LIMITS.itemBytes) break;
  }
  if (bytes > LIBRARY_LIMITS.itemBytes) throw tooLarge();
  return { contents, pictureSizes: sizes, newPictures };
}

function checkReplaces(item: StoredItem | undefined, replaces: string | null | undefined): void {
  if (item?.deletedAt) throw new HttpError(409, 'The item is in the bin. Restore it first');
  if (item?.version !== (replaces ?? undefined)) throw changedMeanwhile();
}

/** Stores a new version, unless that would overwrite one that the sender has not seen. A repeat changes nothing. */
export async function saveItem(db: Kysely<Tables>, id: ItemId, body: SaveBody): Promise<SaveAnswer> {
  const { replaces, version = randomId(), createdAt, savedAt } = body;
  const answerFor = ({ contents }: { contents: unknown }): SaveAnswer => ({
    version,
    pictures: referencedPictures(contents),
  });

  const before = await findItem(db, id);
  if (before?.pastVersions.includes(version)) return answerFor(before);
  checkReplaces(before, replaces);
  const next = { version, createdAt, savedAt, ...(await prepare(db, id, body.contents)) };
  if (await writeItem(db, id, next, before)) return answerFor(next);

  const after = await findItem(db, id);
  if (after?.pastVersions.includes(version)) return answerFor(after);
  checkReplaces(after, replaces);
  throw noRoom(await usageOf(db, id.player), !before);
}
