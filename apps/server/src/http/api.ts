import { bring, createMatch, join, newSecret, SEAT_TAKEN, WRONG_INVITATION } from '@sandtable/match';
import {
  type CreatedGame,
  detailOf,
  type JoinedGame,
  LIMITS,
  type ScenarioSummary,
} from '@sandtable/protocol';
import { connectBody, joinBody, newGameBody } from '@sandtable/protocol/requests';
import express, { type RequestHandler, Router } from 'express';
import type { Games } from '../games/games.ts';
import { NOT_STORED } from '../games/live-game.ts';
import type { Guards } from '../limits/guards.ts';
import { metrics } from '../operator/metrics.ts';
import type { Rooms } from '../players/rooms.ts';
import { type Offering, offeringsOf } from '../scenarios.ts';
import { HttpError } from './errors.ts';
import { errorFor, gameAt, seatAt } from './games.ts';
import { gameLinks, seatLink } from './links.ts';
import { applicationOf, setupRoutes } from './setup.ts';
import { type Hosting, isOurOrigin, siteOf } from './site.ts';
import { watchingRoutes } from './watching.ts';

/** The routes to which players may bring files of their own. */
const BRINGING = ['/games', '/games/:id/join', '/games/:id/choices'];

function sameOrigin(hosting: Hosting): RequestHandler {
  return (request, response, next) => {
    if (!isOurOrigin(request, hosting))
      throw new HttpError(400, 'Pages of other sites may not use this server');
    response.set('Cache-Control', 'no-store');
    next();
  };
}

export function apiRoutes(games: Games, rooms: Rooms, guards: Guards, hosting: Hosting): Router {
  const offerings = offeringsOf(games.systems);
  const { seeds } = games;
  const api = Router();
  // Whatever its declared type, a body is JSON, so that a bare `curl -d` works.
  const json = { type: (): boolean => true, inflate: false };
  api.use(sameOrigin(hosting));
  api.post(
    BRINGING,
    guards.uploadRate,
    express.json({ ...json, limit: LIMITS.uploadBytes }),
    guards.fileRate,
  );
  api.use(express.json({ ...json, limit: LIMITS.messageBytes }));

  function offering(id: string, statusIfUnknown: number): Offering {
    const found = offerings.get(id);
    if (found) return found;
    const known = [...offerings.keys()].join(', ');
    throw new HttpError(statusIfUnknown, `There is no such scenario. Choose from: ${known}`);
  }

  function broughtOffering(file: object): Offering {
    const system = games.systems.find(({ id }) => 'system' in file && id === file.system);
    const known = games.systems.map(({ id }) => id).join(', ');
    if (!system) throw new HttpError(400, `A scenario’s “system” must be one of: ${known}`);
    const found = bring('scenario', () => system.readScenario(file));
    if (found.refusal) throw errorFor(found);
    return { system, scenario: found.item };
  }

  api.get('/scenarios', (_request, response) => {
    const summaries = [...offerings.values()].map(({ scenario }): ScenarioSummary => {
      const { id, name, system, roles } = scenario;
      return { id, name, system, seats: roles.length };
    });
    response.json(summaries);
  });

  api.get('/scenarios/:id', (request, response) => {
    const { system, scenario } = offering(request.params.id, 404);
    response.json(detailOf(system, scenario));
  });

  api.get('/scenarios/:id/rulebook', (request, response) => {
    const { system, scenario } = offering(request.params.id, 404);
    response.json(system.rulebook(scenario));
  });

  api.post('/commitments', async (_request, response) => {
    response.status(201).json({ commitment: await seeds.commit() });
  });

  api.post('/games', guards.gameRate, async (request, response) => {
    const { commitment, ...plan } = newGameBody.parse(request.body);
    const site = siteOf(request, hosting);
    const { system, scenario } =
      typeof plan.scenario === 'string' ? offering(plan.scenario, 400) : broughtOffering(plan.scenario);
    const seed = commitment === undefined ? undefined : await seeds.take(commitment);
    if (commitment !== undefined && !seed)
      throw new HttpError(409, 'That commitment is used or unknown. Ask for a new one');
    const created = createMatch(scenario, { ...plan, seed }, games.contextFor(system));
    if (created.refusal) throw errorFor(created);
    const { id } = created.match;
    const store = (): Promise<void> =>
      games.add(created).catch((error: unknown) => {
        games.logger.error({ err: error }, 'A new game could not be stored');
        throw errorFor(NOT_STORED);
      });
    await (created.secrets.seat ? store() : guards.botGames.admit(guards.clientOf(request), id, store));
    metrics.gamesCreated.inc();
    games.logger.info({ game: id, scenario: scenario.id }, 'A game was created');
    response.status(201).json({ id, links: gameLinks(site, id, created.secrets) } satisfies CreatedGame);
  });

  api.post('/games/:id/join', async (request, response) => {
    const { id } = request.params;
    const { secret = newSecret(), ...guest } = joinBody.parse(request.body);
    const site = siteOf(request, hosting);
    const game = await gameAt(games, id);
    const refused = await game.change((match, context) => join(match, { ...guest, secret }, context));
    // That the seat is taken would tell a delayed audience that play had begun.
    if (refused === SEAT_TAKEN && game.broadcast.view.status === 'waiting') throw errorFor(WRONG_INVITATION);
    if (refused) throw errorFor(refused);
    const { status } = applicationOf(game.match, secret);
    response
      .status(status === 'seated' ? 200 : 202)
      .json({ id, status, links: { seat: seatLink(site, id, secret) } } satisfies JoinedGame);
  });

  api.post('/games/:id/connect', async (request, response) => {
    const { secret } = connectBody.parse(request.body);
    const { game, seat } = await seatAt(games, request.params.id, secret);
    const objection = guards.connections.objection('player', request);
    if (objection) throw new HttpError(429, objection);
    response.json(await rooms.reserve(game.match.id, { seat, site: siteOf(request, hosting) }));
  });

  return api.use(setupRoutes(games), watchingRoutes(games));
}
