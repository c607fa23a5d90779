import { ECDH } from 'node:crypto';
import type { PushStatus } from '@sandtable/protocol';
import { subscriptionBody } from '@sandtable/protocol/player-requests';
import { Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import type { Caller } from '../players/players.ts';
import type { PushSender } from '../players/push/sender.ts';
import { serviceOf } from '../players/push/services.ts';
import { removeSubscription, saveSubscription, subscriptionsOf } from '../storage/push.ts';
import type { Callers } from './callers.ts';
import { type Hosting, siteOf } from './site.ts';

const UNKNOWN_SERVICE =
  'This browser’s push service is not one that the server posts to. It knows those of Google, Mozilla, Apple and Microsoft';

function isPublicKey(key: string): boolean {
  try {
    ECDH.convertKey(key, 'prime256v1', 'base64url');
    return true;
  } catch {
    return false;
  }
}

/** Whom a push service may contact about this server. VAPID takes only an https address or an e-mail address. */
function contactAt(site: string): string {
  const { protocol, origin, hostname } = new URL(site);
  return protocol === 'https:' ? origin : `mailto:webmaster@${hostname}`;
}

/** Routes by which a device asks for notices, or stops them. */
export function pushRoutes(callers: Callers, sender: PushSender, hosting: Hosting): Router {
  const { db } = callers.players;
  const api = Router();

  async function statusOf(caller: Caller | undefined): Promise<PushStatus> {
    const subscriptions = caller ? await subscriptionsOf(db, caller.player) : [];
    const own = subscriptions.find(({ device }) => device === caller?.device);
    return { endpoint: own?.endpoint ?? null };
  }

  api.get('/notices', async (request, response) => {
    response.json(await statusOf(await callers.find(request)));
  });

  // A POST, since the first of them makes the keys.
  api.post('/notices/key', async (_request, response) => {
    response.json({ key: (await sender.keys()).publicKey });
  });

  api.post('/notices/subscribe', async (request, response) => {
    const caller = await callers.require(request);
    const { endpoint, keys } = subscriptionBody.parse(request.body);
    if (!serviceOf(endpoint)) throw new HttpError(400, UNKNOWN_SERVICE);
    if (!isPublicKey(keys.p256dh)) throw new HttpError(400, '“keys.p256dh” is not a P-256 public key');
    const contact = contactAt(siteOf(request, hosting).own);
    await saveSubscription(db, { device: caller.device, endpoint, ...keys, contact });
    response.json(await statusOf(caller));
  });

  api.post('/notices/unsubscribe', async (request, response) => {
    const caller = await callers.require(request);
    await removeSubscription(db, { device: caller.device });
    response.json(await statusOf(caller));
  });

  return api;
}
