import { entryBody } from '@sandtable/protocol/tournament-requests';
import { type Request, Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import { readForce, readLogo } from '../storage/tournament-files.ts';
import type { StoredEntrant, StoredList, StoredTournament } from '../storage/tournaments.ts';
import { enter, entrantIn, isLocked } from '../tournaments/entrants.ts';
import { readFacts } from '../tournaments/facts.ts';
import { demandsOf } from '../tournaments/lists.ts';
import { listFor } from '../tournaments/readiness.ts';

import { organisedAt } from './organisers.ts';
import { sendPicture } from './send-picture.ts';
import type { TournamentServices } from './tournament-services.ts';

function listAt(
  tournament: StoredTournament,
  { params }: Request,
): { entrant: StoredEntrant; list: StoredList } {
  const entrant = entrantIn(tournament, String(params.entrant));
  const list = listFor(entrant, String(params.system));
  if (!list) throw new HttpError(404, 'That entrant has handed in no such list');
  return { entrant, list };
}

/** What anybody may read of an event, and a person's own entry. */
export function tournamentRoutes(services: TournamentServices): Router {
  const { games, callers, guards, tournaments, viewer } = services;
  const { db } = tournaments;
  const api = Router();

  api.get('/events', async (_request, response) => {
    response.json(await viewer.summaries());
  });

  api.get('/me/events', async (request, response) => {
    const caller = await callers.find(request);
    response.json(caller ? await viewer.summaries(caller.player) : []);
  });

  api.get('/events/:id', async (request, response) => {
    const { etag, json, gzipped } = await viewer.published(request.params.id);
    const isGzipped = request.acceptsEncodings('gzip') === 'gzip';
    response.set({
      'Cache-Control': 'private, no-cache',
      ETag: etag,
      ...(isGzipped && { 'Content-Encoding': 'gzip' }),
    });
    response
      .vary('Accept-Encoding')
      .type('json')
      .send(isGzipped ? gzipped : json);
  });

  api.get('/events/:id/standings.csv', async (request, response) => {
    const csv = await viewer.csv(await tournaments.read(request.params.id));
    response.attachment('standings.csv').send(csv);
  });

  api.get('/events/:id/logo', async (request, response) => {
    const { id, logo } = await tournaments.read(request.params.id);
    if (!logo) throw new HttpError(404, 'This event has no logo');
    sendPicture(response, await readLogo(db, id, logo));
  });

  api.get('/events/:id/lists/:entrant/:system', async (request, response) => {
    const tournament = await tournaments.read(request.params.id);
    const { entrant, list } = listAt(tournament, request);
    if (!isLocked(tournament, list) && entrant.player !== (await callers.find(request))?.player)
      throw new HttpError(403, 'A list is hidden until it has been accepted and the event has started');
    response.json({ force: await readForce(db, tournament.id, list.file) });
  });

  api.post('/events/:id/lists/:entrant/:system', async (request, response) => {
    const tournament = await organisedAt(services, request);
    response.json({ force: await readForce(db, tournament.id, listAt(tournament, request).list.file) });
  });

  api.get('/events/:id/entry', async (request, response) => {
    const tournament = await tournaments.read(request.params.id);
    response.json(await viewer.entryView(tournament, (await callers.find(request))?.player));
  });

  api.post('/events/:id/entry', guards.entryRate, async (request, response) => {
    const { id } = await tournaments.read(String(request.params.id));
    const asked = entryBody.parse(request.body ?? {});
    const caller = await callers.ensure(request, asked.name);
    const changed = await tournaments.change(id, async (tournament) => {
      const demands = asked.list ? await demandsOf(db, games.systems, tournament) : new Map();
      return enter(await readFacts(db, tournament), caller, asked, demands);
    });
    response.json(await viewer.entryView(changed, caller.player));
  });

  return api;
}
