import type { Refusal } from '@sandtable/engine';
import { CALLED_TOO_SOON, closeCalls } from '@sandtable/match';
import {
  callAnswerBody,
  judgeCallBody,
  judgeLineBody,
  resultBody,
  rulingBody,
} from '@sandtable/protocol/judge-requests';
import { type Request, Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import type { LiveGame } from '../games/live-game.ts';
import { TOO_FAST } from '../games/refusals.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { StoredTournament } from '../storage/tournaments.ts';
import { type Judge, NOT_IN_AN_EVENT } from '../tournaments/judge.ts';
import { errorFor, gameAt, seatAt } from './games.ts';
import { organisedAt } from './organisers.ts';
import { rulebookOf, setupOf } from './setup.ts';
import type { TournamentServices } from './tournament-services.ts';

type AtTable = Request<{ id: string }>;

interface Table {
  readonly game: LiveGame;
  readonly tournament: StoredTournament;
}

/** A request that is well formed and is refused does not fit the game as it stands. */
function errorOf(refused: Refusal): HttpError {
  if (refused === CALLED_TOO_SOON || refused === TOO_FAST) return new HttpError(429, refused.refusal.text);
  const error = errorFor(refused);
  return error.status === 400 ? new HttpError(409, error.message) : error;
}

/** The judge's routes, and the players' calls. Those for a game are under `/games/:id`, which a cluster forwards to its holder. */
export function judgeRoutes(
  services: TournamentServices & { readonly judge: Judge; readonly rooms: Rooms },
): Router {
  const { games, guards, judge, rooms } = services;
  const api = Router();

  async function tableAt(request: AtTable): Promise<Table> {
    const game = await gameAt(games, request.params.id);
    const { fixture } = game.match.lobby;
    if (!fixture) throw errorOf(NOT_IN_AN_EVENT);
    const tournament = await organisedAt(services, request, fixture.tournament);
    if (!game.limitsOf('judge').asks.allows()) throw errorOf(TOO_FAST);
    return { game, tournament };
  }

  function atTable(path: string, act: (table: Table, body: unknown) => Promise<Refusal | undefined>): void {
    api.post(`/games/:id/judge${path}`, async (request: AtTable, response) => {
      const table = await tableAt(request);
      const refused = await act(table, request.body);
      if (refused) throw errorOf(refused);
      response.json(await judge.view(table.game));
    });
  }

  atTable('', async () => undefined);

  atTable('/rulings', ({ game, tournament }, body) => judge.rule(game, tournament, rulingBody.parse(body)));

  atTable('/chat', ({ game }, body) => {
    const { text } = judgeLineBody.parse(body);
    return game.say(() => ({ seat: null, text }));
  });

  atTable('/answer', ({ game }, body) => {
    const { seat } = callAnswerBody.parse(body);
    return game.change((match) => ({ match: closeCalls(match, [seat]) }));
  });

  api.post('/games/:id/judge/setup', async (request, response) => {
    const { match, system, view } = (await tableAt(request)).game;
    response.json(setupOf(match, system, view));
  });

  api.post('/games/:id/judge/rulebook', async (request, response) => {
    response.json(rulebookOf((await tableAt(request)).game));
  });

  api.post('/games/:id/judge/connect', async (request, response) => {
    const { game } = await tableAt(request);
    const limitReached = guards.connections.limitReached('player', request);
    if (limitReached) throw new HttpError(429, limitReached);
    if (!game.limitsOf('judge').connects.allows()) throw errorOf(TOO_FAST);
    response.json(await rooms.reserve(game.match.id, { seat: null }));
  });

  api.post('/events/:id/tables/:game/result', async (request, response) => {
    const tournament = await organisedAt(services, request);
    const ruling = resultBody.parse(request.body);
    await judge.ruleWithoutGame(tournament, request.params.game, ruling);
    response.json({ result: ruling.result });
  });

  api.post('/games/:id/judge-call', async (request, response) => {
    const { secret, text, withdraw } = judgeCallBody.parse(request.body);
    const { game, seat } = await seatAt(games, request.params.id, secret);
    const refused = await (withdraw
      ? game.change((match) => ({ match: closeCalls(match, [seat]) }))
      : judge.call(game, seat, text));
    if (refused) throw errorOf(refused);
    response.json({ isWaiting: !withdraw });
  });

  return api;
}
