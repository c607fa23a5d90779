import { hashSecret, join, newSecret, WRONG_INVITATION } from '@sandtable/match';
import type { InvitationCheck, JoinedGame, NewSeatLink } from '@sandtable/protocol';
import { connectBody, joinBody, seatLinkBody } from '@sandtable/protocol/requests';
import { type Request, Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import { seatLink } from '../common/links.ts';
import type { Games } from '../games/games.ts';
import { TOO_FAST } from '../games/refusals.ts';
import type { Guards } from '../limits/guards.ts';
import type { Challenges } from '../players/challenges.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Callers } from './callers.ts';
import { errorFor, gameAt, ownersFor, refusalToJoin, seatAt } from './games.ts';
import { replaceSecret } from './replace-secret.ts';
import { applicationOf } from './setup.ts';
import { type Hosting, siteOf } from './site.ts';
import { bringerOf } from './stories.ts';

const invitationBody = joinBody.pick({ invitation: true, secret: true });

/** Taking a seat, connecting to it, and replacing its link. */
export function seatingRoutes(
  games: Games,
  rooms: Rooms,
  callers: Callers,
  challenges: Challenges,
  guards: Guards,
  hosting: Hosting,
): Router {
  const api = Router();

  async function reserve(request: Request, id: string, secret: string): Promise<object> {
    const { game, seat } = await seatAt(games, id, secret);
    const limitReached = guards.connections.limitReached('player', request);
    if (limitReached) throw new HttpError(429, limitReached);
    if (!game.limits[seat].connects.allows()) throw new HttpError(429, TOO_FAST.refusal.text);
    const identity = { seat, secretHash: hashSecret(secret), site: siteOf(request, hosting) };
    return rooms.reserve(game.match.id, identity);
  }

  api.post('/games/:id/invitation', async (request, response) => {
    const { invitation, secret } = invitationBody.parse(request.body);
    const game = await gameAt(games, request.params.id);
    const gate = await challenges.gateFor(game, invitation);
    response.json({ valid: !gate(game.match, secret), match: game.broadcast.view } satisfies InvitationCheck);
  });

  api.post('/games/:id/join', async (request, response) => {
    const { id } = request.params;
    const { secret = newSecret(), connect, ...guest } = joinBody.parse(request.body);
    const site = siteOf(request, hosting);
    const game = await gameAt(games, id);
    const caller = await callers.ensureIfAllowed(request, guest.name);
    const owners = ownersFor(caller, secret);
    const bringer = bringerOf(caller, game.system, hashSecret(secret), guest);
    const gate = await challenges.seatGateFor(game, guest.invitation);
    const refused = await game.change((match, context) => {
      const joined = join(match, { ...guest, name: guest.name ?? caller?.name, secret }, context, gate);
      return joined.refusal ? joined : { ...joined, owners, bringer };
    });
    if (refused) throw errorFor(refusalToJoin(game, refused));
    const { status } = await applicationOf(game, secret);
    // The secret did take the seat once, but has been replaced since.
    if (status === 'declined') throw errorFor(WRONG_INVITATION);
    // The seat is taken either way, and `/connect` says why it cannot be reserved.
    const reservation = connect ? await reserve(request, id, secret).catch(() => undefined) : undefined;
    response
      .status(status === 'seated' ? 200 : 202)
      .json({ id, status, links: { seat: seatLink(site, id, secret) }, reservation } satisfies JoinedGame);
  });

  api.post('/games/:id/connect', async (request, response) => {
    const { secret } = connectBody.parse(request.body);
    response.json(await reserve(request, request.params.id, secret));
  });

  api.post('/games/:id/seat-link', async (request, response) => {
    const { id } = request.params;
    const { secret, newSecret: fresh = newSecret() } = seatLinkBody.parse(request.body);
    const asker = await callers.find(request);
    await replaceSecret(games, await gameAt(games, id), { old: secret, fresh, asker });
    response.json({ links: { seat: seatLink(siteOf(request, hosting), id, fresh) } } satisfies NewSeatLink);
  });

  return api;
}
