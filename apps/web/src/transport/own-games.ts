import { LIMITS, type OwnGame, type Tally } from '@sandtable/protocol';
import { call } from './call.ts';

/** The first of the player's games, in as many requests as it takes. `finished` leaves out the others, or those. */
export async function listOwnGames(most: number, finished?: boolean): Promise<OwnGame[]> {
  const only = finished === undefined ? '' : `&finished=${finished}`;
  // By id, since a game may move from one page to the next between two requests.
  const games = new Map<string, OwnGame>();
  for (let offset = 0; offset < most; offset += LIMITS.ownGames) {
    const limit = Math.min(LIMITS.ownGames, most - offset);
    const page = await call<OwnGame[]>(`me/games?offset=${offset}&limit=${limit}${only}`);
    for (const game of page) games.set(game.id, game);
    if (page.length < limit) break;
  }
  return [...games.values()];
}

export function getTally(): Promise<Tally> {
  return call('me/results');
}
