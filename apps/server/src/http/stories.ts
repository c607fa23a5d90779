import type { System } from '@sandtable/engine';
import type { Bringer } from '@sandtable/match';
import type { SavedForce } from '@sandtable/protocol';
import { storyBody } from '@sandtable/protocol/requests';
import { Router } from 'express';
import type { Games } from '../games/games.ts';
import type { Caller } from '../players/players.ts';
import { adoptForce } from '../players/stories/adopt.ts';
import type { Creditor } from '../players/stories/creditor.ts';
import { standingOf } from '../players/stories/standing.ts';
import { storiesOf } from '../storage/saved-force.ts';
import type { Callers } from './callers.ts';
import { seatAt } from './games.ts';

/** For the change that gives a seat the force in a request. The key is looked for only in the caller's own library. */
export function bringerOf(
  caller: Caller | undefined,
  system: System,
  originalHash: string,
  { force, savedForce }: { readonly force?: unknown; readonly savedForce?: SavedForce | undefined },
): Bringer | undefined {
  const hasStory = caller && savedForce && typeof force === 'object' && storiesOf(system);
  return hasStory ? { ...savedForce, originalHash, player: caller.player } : undefined;
}

export function storyRoutes(games: Games, creditor: Creditor, callers: Callers): Router {
  return Router().post('/games/:id/story', async (request, response) => {
    const { secret, savedForce, told = [] } = storyBody.parse(request.body);
    const { game, seat, originalHash } = await seatAt(games, request.params.id, secret);
    if (savedForce) {
      const { player } = await callers.require(request);
      await adoptForce(games.storage, game, { ...savedForce, originalHash, player }, told);
      await creditor.sweeper.sweep();
    }
    const player = (await callers.find(request))?.player;
    response.json(await standingOf(games.storage.db, creditor, { game, seat, player }));
  });
}
