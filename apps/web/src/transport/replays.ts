import { GAME_ID, LIMITS } from '@sandtable/protocol';
import { call } from './call.ts';

/** Those of these games that this server does not have. */
export async function listLostGames(ids: readonly string[]): Promise<Set<string>> {
  const lost = new Set(ids);
  // A story comes from a file, whose ids may be any text.
  const possible = ids.filter((id) => GAME_ID.test(id));
  for (let first = 0; first < possible.length; first += LIMITS.replaysAsked) {
    const games = possible.slice(first, first + LIMITS.replaysAsked);
    for (const id of await call<string[]>('replays', { games })) lost.delete(id);
  }
  return lost;
}
