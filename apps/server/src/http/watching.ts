import { chooseAudience, recordOf, statusOf } from '@sandtable/match';
import { audienceBody, connectBody, historyQuery, replaysBody } from '@sandtable/protocol/requests';
import { type Request, type Response, Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import type { Games } from '../games/games.ts';
import type { LiveGame } from '../games/live-game.ts';
import { keptAmong } from '../storage/kept-games.ts';
import { errorFor, gameAt, seatAt } from './games.ts';
import { historyJson, sendJsonParts } from './history.ts';
import { ownSummaryOf, publicGames, summaryOf } from './summaries.ts';

const NOT_THE_HOST = new HttpError(403, 'Only the host can decide that');
const NO_RECORD_YET = new HttpError(409, 'A game has no record until it is over');

/** Routes for what anyone may read about a game, and for the host's audience settings. */
export function watchingRoutes(games: Games): Router {
  const api = Router();

  async function sendRecord(response: Response, { match }: LiveGame, upTo: number): Promise<void> {
    const whole = { id: match.id, after: 0, upTo };
    const record = await historyJson(games.storage, whole, (history) => recordOf(match, history));
    sendJsonParts(response.attachment(`${match.lobby.scenario.id}-${match.id}.sandtable.json`), record);
  }

  api.get('/games', async (_request, response) => {
    response.json(await publicGames(games, await games.others?.listed()));
  });

  api.post('/replays', async (request, response) => {
    response.json(await keptAmong(games.storage.db, replaysBody.parse(request.body).games));
  });

  api.get('/games/:id', async (request, response) => {
    response.json(summaryOf((await gameAt(games, request.params.id)).broadcast));
  });

  api.get('/games/:id/history', async (request, response) => {
    const { after } = historyQuery.parse(request.query);
    const { id, view } = (await gameAt(games, request.params.id)).broadcast;
    if (view.status === 'waiting') throw new HttpError(409, 'This game has not begun');
    sendJsonParts(response, await historyJson(games.storage, { id, after, upTo: view.revision }));
  });

  api.get('/games/:id/record', async (request, response) => {
    const game = await gameAt(games, request.params.id);
    // A judge's amendment comes after the result, and may not have aired.
    const { status, revision } = game.broadcast.view;
    if (status !== 'finished') throw NO_RECORD_YET;
    await sendRecord(response, game, revision);
  });

  /** The players have seen the game as it is, so they need not wait for the audience. */
  function ownSeat({ params, body }: Request<{ id: string }>): ReturnType<typeof seatAt> {
    return seatAt(games, params.id, connectBody.parse(body).secret);
  }

  api.post('/games/:id/summary', async (request, response) => {
    const { game, seat } = await ownSeat(request);
    response.json(ownSummaryOf(game, seat));
  });

  api.post('/games/:id/record', async (request, response) => {
    const { game } = await ownSeat(request);
    if (statusOf(game.match) !== 'finished') throw NO_RECORD_YET;
    await sendRecord(response, game, game.view.revision);
  });

  api.post('/games/:id/audience', async (request, response) => {
    const { secret, ...choices } = audienceBody.parse(request.body);
    const game = await gameAt(games, request.params.id);
    if (!(await game.accessBy(secret))?.isHost) throw NOT_THE_HOST;
    const refused = await game.change((match) => chooseAudience(match, choices));
    if (refused) throw errorFor(refused);
    response.json(game.broadcast.view.audience);
  });

  return api;
}
