import type { DeviceView, LinkCheck, NewLink } from '@sandtable/protocol';
import { linkBody } from '@sandtable/protocol/player-requests';
import { type Request, Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import { deviceLink, recoveryLink } from '../common/links.ts';
import type { Games } from '../games/games.ts';
import type { Guards } from '../limits/guards.ts';
import { browserLabel, listDevices, removalOf, SCRIPT_LABEL } from '../players/devices.ts';
import {
  DEAD_LINK,
  effectOf,
  findLink,
  followLink,
  type Link,
  makeDeviceLink,
  makeRecoveryLink,
} from '../players/links.ts';
import { commit } from '../storage/commit.ts';
import { type Callers, isFromPage } from './callers.ts';
import { type Hosting, siteOf } from './site.ts';

/** A player's devices, and the links that add one. */
export function deviceRoutes(games: Games, callers: Callers, guards: Guards, hosting: Hosting): Router {
  const { db } = callers.players;
  const api = Router();

  /** Every try is counted before it is looked up, so that many at once cannot pass the limit. */
  async function linkIn(request: Request, secret: string): Promise<Link> {
    await guards.wrongLinks.spend(request);
    const link = await findLink(db, secret);
    if (!link) throw new HttpError(404, DEAD_LINK);
    await guards.wrongLinks.refund(request);
    return link;
  }

  api.get('/me/devices', async (request, response) => {
    const { player, device } = await callers.require(request);
    const devices = await listDevices(db, player);
    response.json(devices.map((each): DeviceView => ({ ...each, isThis: each.id === device })));
  });

  api.post('/me/devices/:id/remove', async (request, response) => {
    const { id } = request.params;
    const { player, device } = await callers.require(request);
    const removal = await removalOf(db, player, [id]);
    if (removal.length === 0) throw new HttpError(404, 'You have no such device');
    await commit(db, removal);
    await games.revocations.enforce();
    if (id === device) callers.takeKey(request);
    response.json({ id });
  });

  api.post('/me/device-link', async (request, response) => {
    const site = siteOf(request, hosting);
    const secret = await makeDeviceLink(db, await callers.require(request));
    response.status(201).json({ link: deviceLink(site, secret) } satisfies NewLink);
  });

  api.post('/me/recovery-link', async (request, response) => {
    const site = siteOf(request, hosting);
    const secret = await makeRecoveryLink(db, (await callers.require(request)).player);
    response.status(201).json({ link: recoveryLink(site, secret) } satisfies NewLink);
  });

  api.post('/links/check', async (request, response) => {
    const link = await linkIn(request, linkBody.parse(request.body).secret);
    const effect = await effectOf(db, link, await callers.find(request));
    response.json({ kind: link.kind, name: link.name, madeOn: link.madeOn, effect } satisfies LinkCheck);
  });

  api.post('/links/use', async (request, response) => {
    const { secret, merge = false } = linkBody.parse(request.body);
    const link = await linkIn(request, secret);
    const isPage = isFromPage(request);
    const key = await followLink(db, link, {
      caller: await callers.find(request),
      label: isPage ? browserLabel(request.headers['user-agent']) : SCRIPT_LABEL,
      consentsToMerge: merge,
    });
    // It may have removed a device to make room.
    if (link.kind === 'recovery') await games.revocations.enforce();
    if (key && isPage) callers.giveKey(request, key);
    response.json({ id: link.player, secret: isPage ? undefined : key });
  });

  return api;
}
