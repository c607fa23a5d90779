import { type Chapter, type Force, SEATS, type System } from '@sandtable/engine';
import { choose, conversationOf, editionOf, type Match, pictureIds, withdraw } from '@sandtable/match';
import { type Application, detailOf, type GameSetup, lessonsOf, type MatchView } from '@sandtable/protocol';
import { applicationBody, choicesBody, connectBody } from '@sandtable/protocol/requests';
import { type Request, Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import type { Games } from '../games/games.ts';
import type { LiveGame } from '../games/live-game.ts';
import { ownerOf } from '../storage/seat-owners.ts';
import { makerBehind } from '../storage/tournament-games.ts';
import { withLayoutRead } from './bringing.ts';
import type { Callers } from './callers.ts';
import { errorFor, gameAt, seatAt } from './games.ts';
import { sendPicture } from './send-picture.ts';
import { bringerOf } from './stories.ts';

/** A seat's force is included only once `view` shows somebody in the seat, so that it does not get ahead of the delay. */
export function setupOf({ lobby }: Match, system: System, view: MatchView): GameSetup {
  const [first = null, second = null] = SEATS.map((seat): Force | null =>
    view.seats[seat].occupant === 'open' ? null : lobby.chairs[seat].force,
  );
  const { scenario, layout } = lobby;
  return { ...detailOf(system, scenario), edition: editionOf(lobby), layout, fielded: [first, second] };
}

export function rulebookOf({ match, system }: LiveGame): readonly Chapter[] {
  return system.rulebook(match.lobby.scenario, match.lobby.layout);
}

export async function applicationOf(game: LiveGame, secret: string): Promise<Application> {
  const access = await game.accessBy(secret);
  if (access?.seat !== undefined) return { status: 'seated' };
  return { status: access && !access.isHost ? 'waiting' : 'declined' };
}

/** A game's own copies of its scenario, table, forces and pictures, and how the players agree on them. */
export function setupRoutes(games: Games, callers: Callers): Router {
  const api = Router();

  /** Until a tournament's round has aired, its scenario is only for those who play it or run it. */
  async function shownGame(request: Request<{ id: string }>): Promise<LiveGame> {
    const game = await gameAt(games, request.params.id);
    if (!game.broadcast.isHidden) return game;
    const caller = await callers.find(request);
    const { db } = games.storage;
    const insiders = await Promise.all([
      makerBehind(db, game.match.id),
      ...SEATS.map((seat) => ownerOf(db, game.match, seat)),
    ]);
    if (!caller || !insiders.includes(caller.player))
      throw new HttpError(409, 'This round has not been shown yet');
    return game;
  }

  api.get('/games/:id/setup', async (request, response) => {
    const game = await shownGame(request);
    const { match, system, broadcast } = game;
    response.json(setupOf(match, system, broadcast.isHidden ? game.view : broadcast.view));
  });

  api.post('/games/:id/setup', async (request, response) => {
    const { secret } = connectBody.parse(request.body);
    const { game } = await seatAt(games, request.params.id, secret);
    const { match, system, view } = game;
    const { applicant } = match.lobby;
    response.json({
      ...setupOf(match, system, view),
      ...(applicant && {
        applicant: {
          id: applicant.id,
          name: applicant.name,
          force: applicant.force,
          conversation: conversationOf(applicant),
        },
      }),
    } satisfies GameSetup);
  });

  api.get('/games/:id/rulebook', async (request, response) => {
    response.json(rulebookOf(await shownGame(request)));
  });

  api.get('/games/:id/lessons', async (request, response) => {
    response.json(lessonsOf(rulebookOf(await shownGame(request))));
  });

  api.post('/games/:id/choices', async (request, response) => {
    const { secret, ...choices } = choicesBody.parse(request.body);
    const seated = (await seatAt(games, request.params.id, secret)).game;
    const chosen = { system: seated.system, scenario: seated.match.lobby.scenario };
    const system = await withLayoutRead(games, chosen, choices.layout);
    const caller = await callers.find(request);
    // The wait for a thread may outlast the secret, or the game's time in memory.
    const { game, originalHash } = await seatAt(games, request.params.id, secret);
    const bringer = bringerOf(caller, game.system, originalHash, choices);
    const refused = await game.change((match, context) => {
      const chosen = choose(match, choices, { ...context, system });
      return chosen.refusal ? chosen : { ...chosen, bringer };
    });
    if (refused) throw errorFor(refused);
    response.json({ edition: editionOf(game.match.lobby) });
  });

  api.post('/games/:id/application', async (request, response) => {
    const { secret, withdraw: isWithdrawn } = applicationBody.parse(request.body);
    const game = await gameAt(games, request.params.id);
    const access = isWithdrawn && (await game.accessBy(secret));
    const refused = access && (await game.change((match) => withdraw(match, access.originalHash)));
    if (refused) throw errorFor(refused);
    response.json(await applicationOf(game, secret));
  });

  api.get('/games/:id/pictures/:picture', async ({ params }, response) => {
    const { match } = await gameAt(games, params.id);
    const url =
      pictureIds(match.lobby).includes(params.picture) &&
      (await games.storage.picture(match.id, params.picture));
    if (!url) throw new HttpError(404, 'This game has no such picture');
    sendPicture(response, url);
  });

  return api;
}
