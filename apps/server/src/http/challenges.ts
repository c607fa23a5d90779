import { withdrawChallenge } from '@sandtable/match';
import { connectBody } from '@sandtable/protocol/requests';
import { Router } from 'express';
import type { Games } from '../games/games.ts';
import type { Guards } from '../limits/guards.ts';
import { CHALLENGES_OFF, type Challenges } from '../players/challenges.ts';
import type { Callers } from './callers.ts';
import { errorFor, seatAt } from './games.ts';

/** Listing, posting and withdrawing challenges. One is taken by joining its game with the open invitation. */
export function challengeRoutes(
  games: Games,
  challenges: Challenges,
  callers: Callers,
  guards: Guards,
): Router {
  const api = Router();

  api.get('/challenges', async (request, response) => {
    response.json(await challenges.list((await callers.find(request))?.player));
  });

  api.post('/games/:id/challenge', guards.challengeRate, async (request, response) => {
    const id = String(request.params.id);
    const { game } = await seatAt(games, id, connectBody.parse(request.body).secret);
    if (!challenges.isOn) throw errorFor(CHALLENGES_OFF);
    const refused = await challenges.post(game, (await callers.ensure(request)).player);
    if (refused) throw errorFor(refused);
    response.status(201).json({ id });
  });

  api.post('/games/:id/challenge/withdraw', async (request, response) => {
    const { id } = request.params;
    const { game } = await seatAt(games, id, connectBody.parse(request.body).secret);
    const refused = await game.change(withdrawChallenge);
    if (refused) throw errorFor(refused);
    response.json({ id });
  });

  return api;
}
