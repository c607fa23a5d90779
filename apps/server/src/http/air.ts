import type { OwnStation, StationView } from '@sandtable/protocol';
import { casterChoiceBody, eventStationBody, ownStationBody } from '@sandtable/protocol/air-requests';
import { type Request, Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import { stationLinks } from '../common/links.ts';
import { commit } from '../storage/commit.ts';
import {
  deleteStation,
  findStation,
  insertStation,
  latestChoice,
  replaceDeskSecret,
  type StationOwner,
} from '../storage/stations.ts';
import { Stations } from '../tournaments/air/stations.ts';
import { organisedAt } from './organisers.ts';
import { type Hosting, siteOf } from './site.ts';
import type { TournamentServices } from './tournament-services.ts';

const NO_LINK = new HttpError(409, 'You have no permanent overlay link. Make one first');

/** What an event's overlays and a player's permanent ones show, and who may change that. */
export function airRoutes(services: TournamentServices, hosting: Hosting): Router {
  const { callers, tournaments, viewer } = services;
  const { db } = tournaments;
  const stations = new Stations(db, viewer);
  const api = Router();

  async function stationView(request: Request, owner: StationOwner): Promise<StationView | null> {
    const station = await findStation(db, owner);
    if (!station) return null;
    const { id, desk_secret } = station;
    const links = stationLinks(siteOf(request, hosting), id, desk_secret);
    const choice = await ('player' in owner ? stations.pinOf(id, owner.player) : latestChoice(db, id));
    return { id, links, choice };
  }

  api.get('/air/:id', async (request, response) => {
    response.json(await stations.airView(request.params.id));
  });

  api.post('/air/:id/feature', async (request, response) => {
    const { secret, game } = casterChoiceBody.parse(request.body);
    await stations.featureAsCaster(request.params.id, secret, game);
    response.json(await stations.airView(request.params.id));
  });

  api.post('/events/:id/air', async (request, response) => {
    const tournament = await organisedAt(services, request);
    const { feature, replaceDesk } = eventStationBody.parse(request.body ?? {});
    const owner = { tournament: tournament.id };
    if (!(await findStation(db, owner))) await commit(db, [insertStation(db, owner)]);
    if (feature !== undefined) await stations.featureAsOrganiser(tournament, feature);
    if (replaceDesk) await commit(db, [replaceDeskSecret(db, tournament.id)]);
    response.json(await stationView(request, owner));
  });

  // A page asks this of every visitor, and browsers log each 401 as an error.
  api.get('/me/air', async (request, response) => {
    const caller = await callers.find(request);
    const station = caller ? await stationView(request, { player: caller.player }) : null;
    response.json({ station } satisfies OwnStation);
  });

  api.post('/me/air', async (request, response) => {
    const { player } = await callers.require(request);
    const { link, pin } = ownStationBody.parse(request.body ?? {});
    if (link) {
      await commit(db, [
        ...(link === 'make' ? [] : [deleteStation(db, player)]),
        ...(link === 'remove' ? [] : [insertStation(db, { player })]),
      ]);
    }
    if (pin !== undefined) {
      const station = await findStation(db, { player });
      if (!station) throw NO_LINK;
      await stations.pin(station.id, player, pin);
    }
    response.json({ station: await stationView(request, { player }) } satisfies OwnStation);
  });

  return api;
}
