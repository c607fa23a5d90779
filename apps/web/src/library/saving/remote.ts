// Items to and from the server. Here they have their pictures as data URLs, and each picture travels only once.
import {
  type LibraryItem,
  mapPictures,
  pictureReference,
  referencedPictures,
  withPictureUrls,
} from '@sandtable/protocol';
import type { SaveBody } from '@sandtable/protocol/library-requests';
import { fingerprint } from '@sandtable/record';
import { pageUrl } from '../../browser/address.ts';
import { ApiError, hasStatus } from '../../transport/call.ts';
import { fetchPicture } from '../../transport/fetch-picture.ts';
import { putItem } from '../../transport/library.ts';
import { listLibrary } from '../../transport/list-library.ts';
import { ensurePlayer } from '../../transport/me.ts';

type Address = Pick<LibraryItem, 'kind' | 'key'>;

const UNLINKED = 'This device is no longer linked to your library. Link it again on the You page.';

/** The pictures that the server has been seen to have: their ids by their data URLs, and the reverse. */
const ids = new Map<string, string>();
const urls = new Map<string, string>();

function remember(id: string, url: string): void {
  ids.set(url, id);
  urls.set(id, url);
}

/** Fetches the pictures that a listed item refers to. */
export async function withPictures<T>(contents: T): Promise<T> {
  const missing = referencedPictures(contents).filter((id) => !urls.has(id));
  await Promise.all(
    missing.map(async (id) =>
      remember(id, await fetchPicture(pageUrl(`/api/me/pictures/${id}`), 'A picture')),
    ),
  );
  return withPictureUrls(contents, urls);
}

/** Finds one that is in the bin too. */
export async function readItem({ kind, key }: Address): Promise<LibraryItem | undefined> {
  const [item] = await listLibrary({ kind, key, deleted: 'either' });
  return item && { ...item, contents: await withPictures(item.contents) };
}

export async function sendItem(item: Address, save: SaveBody): Promise<void> {
  if (!save.replaces) await ensurePlayer();
  const unsent: string[] = [];
  const contents = mapPictures(save.contents, (url) => {
    const id = ids.get(url);
    if (!id) unsent.push(url);
    return id ? pictureReference(id) : url;
  });
  const { pictures } = await putItem(item, { ...save, contents }).catch((error: unknown) => {
    // The server drops a picture with the last item that uses it, and an undo can bring it back.
    if (hasStatus(error, 422)) return putItem(item, save);
    throw hasStatus(error, 401) ? new ApiError(401, UNLINKED) : error;
  });
  for (const url of unsent) {
    const id = fingerprint(url);
    if (pictures.includes(id)) remember(id, url);
  }
}
