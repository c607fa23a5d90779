import { itemAddress, phaseAnswerBody } from '@sandtable/protocol/library-requests';
import type { Roller } from '@sandtable/systems/files';
import { type Request, Router } from 'express';
import type { Games } from '../games/games.ts';
import type { Guards } from '../limits/guards.ts';
import { answerPhase, openPhase, phaseView, type StoryForce } from '../players/stories/phase.ts';
import { WaitingPhases } from '../players/stories/waiting.ts';
import type { Callers } from './callers.ts';

const PHASE = '/me/library/force/:key/story';

/** The Story Phases of a player's saved forces. */
export function storyPhaseRoutes({ systems }: Games, callers: Callers, guards: Guards, dice: Roller): Router {
  const { db } = callers.players;
  const waiting = new WaitingPhases(db, systems);
  const api = Router();

  async function forceAt(request: Request): Promise<StoryForce> {
    const { player } = await callers.require(request);
    return openPhase(db, systems, { player, ...itemAddress.parse({ ...request.params, kind: 'force' }) });
  }

  api.get('/me/story-phases', async (request, response) => {
    const caller = await callers.find(request);
    response.json(caller ? await waiting.of(caller.player) : []);
  });

  api.get(PHASE, async (request, response) => {
    response.json(phaseView(await forceAt(request)));
  });

  api.post(PHASE, async (request, response) => {
    const answer = phaseAnswerBody.parse(request.body);
    // Each step saves the whole force.
    async function open(): Promise<StoryForce> {
      const force = await forceAt(request);
      guards.savedBytes.spend(request, force.item.textBytes);
      return force;
    }
    response.json(await answerPhase(db, open, answer, dice));
  });

  return api;
}
