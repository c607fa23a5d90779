import { SEATS, type Seat } from '@sandtable/engine';
import { type FileData, fileOf, type OpenSystem } from '@sandtable/systems/files';
import type { Kysely } from 'kysely';
import type { LiveGame } from '../../games/live-game.ts';
import { findForce, storiesOf } from '../../storage/saved-force.ts';
import { fieldingOf, findStorySeat } from '../../storage/story-seats.ts';
import type { Tables } from '../../storage/tables.ts';
import { wholeContents } from '../library/list.ts';

async function listAt(
  db: Kysely<Tables>,
  { match, system }: LiveGame,
  seat: Seat,
): Promise<FileData | undefined> {
  const { id, lobby, play } = match;
  const [stories, fielding] = [storiesOf(system), fieldingOf(lobby, lobby.chairs[seat])];
  if (!stories || !fielding || !play?.state.result || lobby.rematch) return undefined;
  const storySeat = await findStorySeat(db, fielding);
  const item = storySeat && (await findForce(db, storySeat, system));
  if (!item) return undefined;
  const { draft } = (await wholeContents(db, item)) as typeof item.contents;
  return stories.forRematch(fileOf(draft, (system as OpenSystem).formats.force), {
    id,
    seat,
    state: play.state,
  });
}

/** For each seat, the list that its saved force now fields, if a Story Phase may have changed it. */
export function rematchLists(db: Kysely<Tables>, game: LiveGame): Promise<(FileData | undefined)[]> {
  return Promise.all(SEATS.map((seat) => listAt(db, game, seat)));
}
