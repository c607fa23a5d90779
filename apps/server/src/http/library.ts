import { type LibraryPage, type SharedItem, WORK_KINDS } from '@sandtable/protocol';
import {
  deleteQuery,
  ITEM_OUTLINES,
  itemAddress,
  libraryQuery,
  saveBody,
} from '@sandtable/protocol/library-requests';
import { type Request, Router } from 'express';
import { z } from 'zod';
import { HttpError } from '../common/http-error.ts';
import type { Guards } from '../limits/guards.ts';
import { deleteItem, restoreItem } from '../players/library/bin.ts';
import { planPage, viewOf, wholeContents } from '../players/library/list.ts';
import { noSuchItem } from '../players/library/refusals.ts';
import { saveItem } from '../players/library/save.ts';
import { findPicture } from '../storage/item-pictures.ts';
import type { ItemId } from '../storage/item-tables.ts';
import { setShared, usageOf } from '../storage/item-writes.ts';
import { findItem, findShared } from '../storage/items.ts';
import type { Callers } from './callers.ts';
import { itemBody } from './item-body.ts';
import { sendPicture } from './send-picture.ts';

const ITEM = '/me/library/:kind/:key';
const isHex = (text: string): boolean => /^[\da-f]+$/.test(text);

/** A player's own forces, tables and scenarios, and those that others have shared. It reads its own bodies. */
export function libraryRoutes(callers: Callers, guards: Guards): Router {
  const { db } = callers.players;
  const api = Router();

  async function itemAt(request: Request): Promise<ItemId> {
    const { player } = await callers.require(request);
    return { player, ...itemAddress.parse(request.params) };
  }

  api.get('/me/library', async (request, response) => {
    const { optional, ...filter } = libraryQuery.parse(request.query);
    if (optional && !(await callers.find(request))) {
      response.json({ items: [], next: null } satisfies LibraryPage);
      return;
    }
    const page = await planPage(db, (await callers.require(request)).player, filter);
    response.set({ 'Cache-Control': 'private, no-cache', ETag: `W/"${page.tag}"` });
    if (request.fresh) response.status(304).end();
    else response.json(await page.read());
  });

  api.get('/me/library/usage', async (request, response) => {
    response.json(await usageOf(db, (await callers.require(request)).player));
  });

  api.get(ITEM, async (request, response) => {
    const item = await findItem(db, await itemAt(request));
    if (!item) throw noSuchItem();
    response.json(viewOf(item));
  });

  api.put(
    ITEM,
    itemBody((request, bytes) => guards.savedBytes.spend(request, bytes)),
  );
  api.put(ITEM, async (request, response) => {
    const address = itemAddress.parse(request.params);
    const body = saveBody.parse(request.body ?? {});
    if (!body.unchecked) z.object({ contents: ITEM_OUTLINES[address.kind] }).parse(body);
    // A change from a device that has been removed must not quietly go to a new player.
    const { player } = await (body.replaces ? callers.require(request) : callers.ensure(request));
    response.json(await saveItem(db, { player, ...address }, body));
  });

  api.delete(ITEM, async (request, response) => {
    await deleteItem(db, await itemAt(request), deleteQuery.parse(request.query));
    response.json({});
  });

  api.post(`${ITEM}/restore`, async (request, response) => {
    await restoreItem(db, await itemAt(request));
    response.json({});
  });

  api.post(`${ITEM}/share`, async (request, response) => {
    const id = await itemAt(request);
    if (!WORK_KINDS.includes(id.kind))
      throw new HttpError(400, 'Only a force, a table or a scenario can be shared');
    await setShared(db, id, true);
    const share = (await findItem(db, id))?.share;
    if (!share) throw noSuchItem();
    response.json({ share });
  });

  api.delete(`${ITEM}/share`, async (request, response) => {
    await setShared(db, await itemAt(request), false);
    response.json({});
  });

  api.get('/me/pictures/:id', async (request, response) => {
    const [{ player }, { id }] = [await callers.require(request), request.params];
    const url = isHex(id) && (await findPicture(db, player, id));
    if (!url) throw new HttpError(404, 'Your library has no such picture');
    sendPicture(response, url);
  });

  api.get('/shared/:share', async ({ params: { share } }, response) => {
    const item = isHex(share) && (await findShared(db, share));
    if (!item)
      throw new HttpError(404, 'Nothing is shared at this link. Its owner may have stopped sharing it');
    response.json({ kind: item.kind, contents: await wholeContents(db, item) } satisfies SharedItem);
  });

  return api;
}
