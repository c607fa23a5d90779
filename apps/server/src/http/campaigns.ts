import { crewAnswerBody, crewChallengeBody, preparationBody } from '@sandtable/protocol/tournament-requests';
import { type Request, Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import { now } from '../common/time.ts';
import type { StoredEntrant, StoredTournament } from '../storage/tournaments.ts';
import { challenge } from '../tournaments/campaign/challenges.ts';
import { crewView, type OwnCrew, ownCrewView } from '../tournaments/campaign/crew-views.ts';
import { crewOf } from '../tournaments/campaign/crews.ts';
import type { Ledger } from '../tournaments/campaign/ledger.ts';
import { answerPhase } from '../tournaments/campaign/phases.ts';
import { answerBefore } from '../tournaments/campaign/preparing.ts';
import { linesBefore } from '../tournaments/campaign/views.ts';
import { entrantIn, isLocked } from '../tournaments/entrants.ts';
import { aired, readFacts } from '../tournaments/facts.ts';
import { newBotGames } from '../tournaments/table-orders.ts';
import type { TournamentServices } from './tournament-services.ts';

const NO_CREW = new HttpError(403, 'You have no crew in this event');

function entrantWithCrew(
  { entrants }: StoredTournament,
  player: string | undefined,
): StoredEntrant | undefined {
  return entrants.find((entrant) => entrant.player === player && crewOf(entrant));
}

/** A campaign's crews, and all that their players do between games. It goes before the other routes of events. */
export function campaignRoutes({
  games,
  callers,
  guards,
  tournaments,
  keeper,
  viewer,
}: TournamentServices): Router {
  const { db } = tournaments;
  const api = Router();

  async function playerOf(request: Request): Promise<string | undefined> {
    return (await callers.find(request))?.player;
  }

  function ownCrew(id: string, player: string | undefined): Promise<OwnCrew | null> {
    return keeper.read(id, async (tournament) => {
      const entrant = entrantWithCrew(tournament, player);
      if (!entrant) return null;
      const ledger = await keeper.ledgerFor({ tournament });
      return viewer.answer(tournament, (facts) => ownCrewView(ledger, facts, entrant.id));
    });
  }

  /** Stores what the caller's crew does, and then describes it. */
  async function act(
    request: Request,
    work: (ledger: Ledger, entrant: string) => Promise<void>,
  ): Promise<OwnCrew | null> {
    const [id, player] = [String(request.params.id), await playerOf(request)];
    await keeper.change(id, (ledger) => {
      const entrant = entrantWithCrew(ledger.tournament, player);
      if (!entrant) throw NO_CREW;
      return work(ledger, entrant.id);
    });
    return ownCrew(id, player);
  }

  // Whoever has seen a game end finds it in the crews.
  api.use('/events/:id', async (request, _response, next) => {
    await keeper.catchUp(request.params.id);
    next();
  });

  api.get('/events/:id/crews/:entrant', async (request, response) => {
    const player = await playerOf(request);
    const view = await keeper.read(request.params.id, async (current) => {
      const isOwn = entrantIn(current, request.params.entrant).player === player;
      const { tournament } = isOwn ? { tournament: current } : aired(await readFacts(db, current), now());
      const { id, lists } = entrantIn(tournament, request.params.entrant);
      if (!isOwn && !lists.some((list) => isLocked(tournament, list)))
        throw new HttpError(403, 'A crew is hidden until it has been accepted and the campaign has started');
      return crewView(await keeper.ledgerFor({ tournament }), id);
    });
    response.json(view);
  });

  api.get('/events/:id/tables/:game/preparation', async (request, response) => {
    const lines = await keeper.read(request.params.id, async (current) => {
      const { tournament } = aired(await readFacts(db, current), now());
      return linesBefore(db, tournament, request.params.game);
    });
    response.json({ lines });
  });

  api.get('/events/:id/crew', async (request, response) => {
    response.json(await ownCrew(request.params.id, await playerOf(request)));
  });

  api.post('/events/:id/crew/story', guards.entryRate, async (request, response) => {
    const answer = crewAnswerBody.parse(request.body);
    response.json(await act(request, (ledger, entrant) => answerPhase(ledger, entrant, answer)));
  });

  api.post('/events/:id/crew/prepare', guards.entryRate, async (request, response) => {
    const { game, ...answer } = preparationBody.parse(request.body);
    response.json(await act(request, (ledger, entrant) => answerBefore(ledger, entrant, game, answer)));
  });

  api.post('/events/:id/challenges', guards.entryRate, async (request, response) => {
    const asked = crewChallengeBody.parse(request.body);
    let release: (() => void) | undefined;
    const answer = act(request, async (ledger, entrant) => {
      release?.();
      const before = ledger.tournament;
      ledger.apply(await challenge(db, games.botPool, await readFacts(db, before), entrant, asked));
      release = await guards.eventBotGames.reserve(
        guards.clientOf(request),
        newBotGames(before, ledger.tournament),
      );
    });
    response.json(await answer.finally(() => release?.()));
  });

  return api;
}
