import type { Bringer, Match } from '@sandtable/match';
import { HttpError } from '../../common/http-error.ts';
import type { LiveGame } from '../../games/live-game.ts';
import { commit } from '../../storage/commit.ts';
import { findForce, storiesOf } from '../../storage/saved-force.ts';
import type { Storage } from '../../storage/storage.ts';
import { owe } from '../../storage/story-credits.ts';
import { adoptStorySeat, fieldingAt, findStorySeat } from '../../storage/story-seats.ts';

/** A game as it is stored, and each of its rematches in turn. */
async function* withRematches(storage: Storage, first: string): AsyncIterable<Match> {
  for (let id: string | null = first; id; ) {
    const match: Match | undefined = (await storage.load(id))?.match;
    if (match) yield match;
    id = match?.lobby.rematch ?? null;
  }
}

/**
 * Has a saved force stand for one that is at a seat already: a ready-made force that its player keeps, or one that was
 * brought under 0.1.0. The game and its rematches are owed to it, except those that it has been `told`. It can be repeated.
 */
export async function adoptForce(
  storage: Storage,
  { match, system }: LiveGame,
  bringer: Bringer,
  told: readonly string[],
): Promise<void> {
  const { db } = storage;
  const fielding = fieldingAt(match.lobby, bringer.originalHash);
  if (!fielding || !storiesOf(system)) throw new HttpError(409, 'This game’s forces have no stories');
  if (!(await findForce(db, bringer, system)))
    throw new HttpError(404, 'Your library has no such force for this game');
  await adoptStorySeat(db, fielding, bringer);
  const standing = await findStorySeat(db, fielding);
  if (standing?.player !== bringer.player || standing.key !== bringer.key)
    throw new HttpError(409, 'Another saved force has this game in its story');
  for await (const { id, play } of withRematches(storage, match.id))
    if (play?.state.result && !told.includes(id)) await commit(db, [owe(db, id, fielding, play.time)]);
}
