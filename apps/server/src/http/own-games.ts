import type { ClaimStatus, Claims, OwnSecrets } from '@sandtable/protocol';
import { claimsBody, ownGamesQuery } from '@sandtable/protocol/player-requests';
import { Router } from 'express';
import type { Games } from '../games/games.ts';
import { claim, giveSecrets } from '../players/seats.ts';
import { listOwnGames, tallyOf } from '../storage/own-games.ts';
import type { Callers } from './callers.ts';
import { gameAt } from './games.ts';

/** A player's games, and their seats in them. */
export function ownGameRoutes(games: Games, callers: Callers): Router {
  const { storage, logger } = games;
  const { db } = storage;
  const api = Router();

  api.get('/me/games', async (request, response) => {
    const caller = await callers.require(request);
    response.json(await listOwnGames(db, caller, ownGamesQuery.parse(request.query)));
  });

  api.get('/me/results', async (request, response) => {
    response.json(await tallyOf(db, (await callers.require(request)).player));
  });

  api.post('/me/seats', async (request, response) => {
    const { seats } = claimsBody.parse(request.body);
    // Only a browser is given a player here.
    if (!request.headers.origin) await callers.require(request);
    const statuses: ClaimStatus[] = [];
    for (const seat of seats) {
      // One damaged game must not hold up the rest.
      const status = await claim(storage, seat, () => callers.ensureIfAllowed(request)).catch(
        (error: unknown) => logger.error({ err: error, game: seat.game }, 'A seat could not be claimed'),
      );
      statuses.push(status ?? 'failed');
    }
    response.json({ player: (await callers.find(request))?.player ?? null, statuses } satisfies Claims);
  });

  // A page asks this for anyone who opens a game without a secret, so having none is no error.
  api.post('/games/:id/secrets', async (request, response) => {
    const caller = await callers.find(request);
    const given = caller && (await giveSecrets(db, await gameAt(games, request.params.id), caller));
    response.json(given ?? ({ seats: [] } satisfies OwnSecrets));
  });

  return api;
}
