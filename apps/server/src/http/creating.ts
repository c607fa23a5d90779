import { createMatch, newSeed } from '@sandtable/match';
import type { CreatedGame } from '@sandtable/protocol';
import { connectBody, newGameBody } from '@sandtable/protocol/requests';
import { fingerprint } from '@sandtable/record';
import { Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import { gameLinks } from '../common/links.ts';
import { shippedScenarios } from '../common/scenarios.ts';
import type { Games } from '../games/games.ts';
import { NOT_STORED } from '../games/refusals.ts';
import { withFreeStakes } from '../games/stakes.ts';
import type { Guards } from '../limits/guards.ts';
import { metrics } from '../operator/metrics.ts';
import { readBroughtScenario, withLayoutRead } from './bringing.ts';
import type { Callers } from './callers.ts';
import { errorFor, ownersFor, seatAt } from './games.ts';
import { findShippedScenario } from './scenarios.ts';
import { type Hosting, siteOf } from './site.ts';
import { bringerOf } from './stories.ts';

/** Routes that create a game, commit to its seed beforehand, and remove it if it has not begun. */
export function creatingRoutes(games: Games, callers: Callers, guards: Guards, hosting: Hosting): Router {
  const { seeds, systems } = games;
  const shipped = shippedScenarios(systems);
  const api = Router();

  api.post('/commitments', async (_request, response) => {
    const seed = newSeed();
    const commitment = fingerprint(seed);
    await seeds.keep(commitment, seed);
    response.status(201).json({ commitment });
  });

  api.post('/games', guards.gameRate, async (request, response) => {
    const { commitment, ...plan } = newGameBody.parse(request.body);
    const site = siteOf(request, hosting);
    const chosen =
      typeof plan.scenario === 'string'
        ? findShippedScenario(shipped, plan.scenario, 400)
        : await readBroughtScenario(games, plan.scenario);
    const { scenario } = chosen;
    const system = await withLayoutRead(games, chosen, plan.layout);
    const seed = commitment === undefined ? undefined : await seeds.take(commitment);
    if (commitment !== undefined && !seed)
      throw new HttpError(409, 'That commitment is used or unknown. Ask for a new one');
    const name = plan.name ?? (await callers.find(request))?.name;
    const created = createMatch(scenario, { ...plan, name, seed }, games.contextFor(system));
    if (created.refusal) throw errorFor(created);
    const { id } = created.match;
    const caller = await callers.ensureIfAllowed(request, plan.name);
    const owners = ownersFor(caller, created.secrets.host);
    const bringer = bringerOf(caller, system, created.match.lobby.hostHash, plan);
    const update = await withFreeStakes(
      games.storage,
      { ...created, owners, bringer },
      games.contextFor(system),
    );
    const store = (): Promise<void> =>
      games.add(update).catch((error: unknown) => {
        games.logger.error({ err: error }, 'A new game could not be stored');
        throw errorFor(NOT_STORED);
      });
    await (created.secrets.seat ? store() : guards.botGames.admit(guards.clientOf(request), id, store));
    metrics.gamesCreated.inc();
    games.logger.info({ game: id, scenario: scenario.id }, 'A game was created');
    response.status(201).json({ id, links: gameLinks(site, id, created.secrets) } satisfies CreatedGame);
  });

  api.post('/games/:id/remove', async (request, response) => {
    const { id } = request.params;
    // Until the game begins, only its host has a seat.
    const { game } = await seatAt(games, id, connectBody.parse(request.body).secret);
    const refused = await game.remove();
    if (refused) throw errorFor(refused);
    await games.drop([id]);
    games.logger.info({ game: id }, 'A lobby was removed');
    response.json({ id });
  });

  return api;
}
