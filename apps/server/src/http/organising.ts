import { newSecret } from '@sandtable/match';
import type { CreatedTournament, NewTournament, OrganiserView } from '@sandtable/protocol';
import {
  botBody,
  draftBody,
  entrantActionBody,
  newTournamentBody,
  roundBody,
  termsBody,
} from '@sandtable/protocol/tournament-requests';
import { type Request, Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import { tournamentLinks } from '../common/links.ts';
import { deleteTournament } from '../storage/tournament-queries.ts';
import type { StoredTournament } from '../storage/tournaments.ts';
import { campaignRules } from '../tournaments/campaign/rules.ts';
import { withSoloEntrants } from '../tournaments/campaign/solo.ts';
import { newCampaign, TAKES_NO_SCENARIOS } from '../tournaments/campaign/terms.ts';
import { addBot, manage } from '../tournaments/entrants.ts';
import { readFacts } from '../tournaments/facts.ts';
import { demandsOf } from '../tournaments/lists.ts';
import { draft, finish, publish } from '../tournaments/rounds.ts';
import { newBotGames } from '../tournaments/table-orders.ts';
import { changeTerms, newTournament } from '../tournaments/terms.ts';
import { type Change, isOrganiser } from '../tournaments/tournaments.ts';
import { organisedAt } from './organisers.ts';
import { readPlans } from './round-plans.ts';
import { type Hosting, siteOf } from './site.ts';
import type { TournamentServices } from './tournament-services.ts';

/** Making an event, and all that its organiser does but judge. */
export function organisingRoutes(services: TournamentServices, hosting: Hosting): Router {
  const { games, callers, guards, tournaments, viewer, tableMaker, keeper } = services;
  const { db } = tournaments;
  const api = Router();

  async function viewOf(request: Request, tournament: StoredTournament): Promise<OrganiserView> {
    const secret = request.body?.secret;
    const links = tournamentLinks(
      siteOf(request, hosting),
      tournament.id,
      isOrganiser(tournament, { secret }) ? secret : undefined,
    );
    return { ...(await viewer.organiserView(tournament)), links };
  }

  async function newEvent(
    request: Request,
    secret: string,
    { scenarios, ...choices }: Omit<NewTournament, 'secret' | 'solo'>,
  ): Promise<Change> {
    if (choices.format !== 'campaign') {
      if (!scenarios) throw new HttpError(400, 'Give “scenarios”, with one for each round');
      return newTournament(secret, null, {
        ...choices,
        plans: await readPlans(services, request, scenarios),
      });
    }
    if (scenarios) throw TAKES_NO_SCENARIOS;
    const campaign = await campaignRules(games.systems);
    const plans = await readPlans(services, request, [campaign.rules.openingScenario]);
    return newTournament(secret, null, { ...choices, plans }, newCampaign(campaign, choices.rounds));
  }

  api.post('/events', guards.eventRate, async (request, response) => {
    const { secret = newSecret(), solo, ...asked } = newTournamentBody.parse(request.body);
    const site = siteOf(request, hosting);
    const empty = await newEvent(request, secret, asked);
    const caller = await (solo ? callers.ensure(request, solo.name) : callers.ensureIfAllowed(request));
    const created = solo && caller ? await withSoloEntrants(db, games.systems, empty, caller, solo) : empty;
    const maker = caller?.player ?? null;
    const id = await tournaments.add({ ...created, tournament: { ...created.tournament, maker } });
    games.logger.info({ event: id }, 'An event was created');
    response.status(201).json({ id, links: tournamentLinks(site, id, secret) } satisfies CreatedTournament);
  });

  api.post('/events/:id/organiser', async (request, response) => {
    response.json(await viewOf(request, await organisedAt(services, request)));
  });

  api.post('/events/:id/terms', async (request, response) => {
    const { id } = await organisedAt(services, request);
    const { secret: _secret, scenarios, ...choices } = termsBody.parse(request.body);
    const plans = scenarios && (await readPlans(services, request, scenarios));
    const changed = await tournaments.change(id, async (tournament) =>
      changeTerms(db, games.systems, await readFacts(db, tournament), { ...choices, plans }),
    );
    void tableMaker.attend(id);
    response.json(await viewOf(request, changed));
  });

  api.post('/events/:id/entrants', async (request, response) => {
    const { id } = await organisedAt(services, request);
    const { bot, name } = botBody.parse(request.body);
    let entrant: string | undefined;
    const changed = await tournaments.change(id, async (tournament) => {
      const added = addBot(
        await readFacts(db, tournament),
        bot,
        name,
        await demandsOf(db, games.systems, tournament),
      );
      entrant = added.tournament.entrants.at(-1)?.id;
      return added;
    });
    response.status(201).json({ ...(await viewOf(request, changed)), entrant });
  });

  api.post('/events/:id/entrants/:entrant', async (request, response) => {
    const { id } = await organisedAt(services, request);
    const action = entrantActionBody.parse(request.body);
    const changed = await tournaments.change(id, async (tournament) =>
      manage(await readFacts(db, tournament), request.params.entrant, action),
    );
    if (action.action === 'rename') void tableMaker.attend(id);
    response.json(await viewOf(request, changed));
  });

  api.post('/events/:id/crews/:entrant/finish', async (request, response) => {
    const { id } = await organisedAt(services, request);
    await keeper.finishFor(id, request.params.entrant);
    response.json(await viewOf(request, await tournaments.read(id)));
  });

  api.post('/events/:id/draft', async (request, response) => {
    const { id } = await organisedAt(services, request);
    const asked = draftBody.parse(request.body ?? {});
    const changed = await tournaments.change(id, async (tournament) =>
      draft(games.botPool, await readFacts(db, tournament), asked),
    );
    response.json(await viewOf(request, changed));
  });

  api.post('/events/:id/rounds', async (request, response) => {
    const { id } = await organisedAt(services, request);
    const { round } = roundBody.parse(request.body ?? {});
    let settle: (() => void) | undefined;
    const changed = await tournaments
      .change(id, async (tournament) => {
        settle?.();
        const change = await keeper.following(await publish(db, games.botPool, tournament, round));
        settle = await guards.eventBotGames.reserve(
          guards.clientOf(request),
          newBotGames(tournament, change.tournament),
        );
        return change;
      })
      .finally(() => settle?.());
    await tableMaker.attend(id);
    response.status(201).json(await viewOf(request, changed));
  });

  api.post('/events/:id/finish', async (request, response) => {
    const { id } = await organisedAt(services, request);
    const changed = await tournaments.change(id, async (tournament) =>
      finish(await readFacts(db, tournament)),
    );
    await tableMaker.attend(id);
    response.json(await viewOf(request, changed));
  });

  api.post('/events/:id/remove', async (request, response) => {
    const { id } = await organisedAt(services, request);
    await tournaments.change(id, (tournament) => {
      if (tournament.rounds.length > 0)
        throw new HttpError(409, 'The event has started, so it can be finished but not removed');
      return { tournament, queries: deleteTournament(db, id) };
    });
    games.logger.info({ event: id }, 'An event was removed');
    response.json({ id });
  });

  return api;
}
