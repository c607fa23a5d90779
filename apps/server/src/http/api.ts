import { LIMITS } from '@sandtable/protocol';
import type { Roller } from '@sandtable/systems/files';
import express, { type RequestHandler, Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import type { Challenges } from '../players/challenges.ts';
import type { PushSender } from '../players/push/sender.ts';
import type { Creditor } from '../players/stories/creditor.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Judge } from '../tournaments/judge.ts';
import { airRoutes } from './air.ts';

import { campaignRoutes } from './campaigns.ts';
import { challengeRoutes } from './challenges.ts';
import { conversationRoutes } from './conversations.ts';
import { creatingRoutes } from './creating.ts';
import { deviceRoutes } from './devices.ts';
import { judgeRoutes } from './judge.ts';
import { libraryRoutes } from './library.ts';
import { organisingRoutes } from './organising.ts';
import { ownGameRoutes } from './own-games.ts';
import { playerRoutes } from './players.ts';
import { pushRoutes } from './push.ts';
import { scenarioRoutes } from './scenarios.ts';
import { seatingRoutes } from './seating.ts';
import { setupRoutes } from './setup.ts';
import { type Hosting, isOurOrigin } from './site.ts';
import { storyRoutes } from './stories.ts';
import { storyPhaseRoutes } from './story-phase.ts';
import type { TournamentServices } from './tournament-services.ts';
import { tournamentRoutes } from './tournaments.ts';
import { watchingRoutes } from './watching.ts';

/** The routes to which players may bring files of their own. */
const UPLOAD_ROUTES = [
  '/games',
  '/games/:id/join',
  '/games/:id/choices',
  '/events',
  '/events/:id/terms',
  '/events/:id/entry',
];

function sameOrigin(hosting: Hosting): RequestHandler {
  return (request, response, next) => {
    if (!isOurOrigin(request, hosting))
      throw new HttpError(400, 'Pages of other sites may not use this server');
    response.set('Cache-Control', 'no-store');
    next();
  };
}

/** The parts of the server that routes call on. */
export interface Services extends TournamentServices {
  readonly rooms: Rooms;
  readonly judge: Judge;
  readonly challenges: Challenges;
  readonly push: PushSender;
  readonly creditor: Creditor;
  readonly storyDice: Roller;
}

export function apiRoutes(services: Services, hosting: Hosting): Router {
  const { games, rooms, callers, challenges, push, creditor, guards } = services;
  const api = Router();
  // Whatever its declared type, a body is JSON, so that a bare `curl -d` works.
  const json = { type: (): boolean => true, inflate: false };
  api.use(sameOrigin(hosting));
  api.post(
    UPLOAD_ROUTES,
    guards.uploadRate,
    express.json({ ...json, limit: LIMITS.uploadBytes }),
    guards.fileRate,
  );
  api.use(libraryRoutes(callers, guards));
  api.use(express.json({ ...json, limit: LIMITS.messageBytes }));

  return api.use(
    scenarioRoutes(games.systems),
    playerRoutes(games, callers, guards),
    deviceRoutes(games, callers, guards, hosting),
    ownGameRoutes(games, callers),
    creatingRoutes(games, callers, guards, hosting),
    seatingRoutes(games, rooms, callers, challenges, guards, hosting),
    challengeRoutes(games, challenges, callers, guards),
    conversationRoutes(games, challenges, guards),
    setupRoutes(games, callers),
    storyRoutes(games, creditor, callers),
    storyPhaseRoutes(games, callers, guards, services.storyDice),
    watchingRoutes(games),
    pushRoutes(callers, push, hosting),
    campaignRoutes(services),
    airRoutes(services, hosting),
    judgeRoutes(services),
    tournamentRoutes(services),
    organisingRoutes(services, hosting),
  );
}
