import { type Match, pictureIds, type Update } from '@sandtable/match';
import { type Kysely, sql } from 'kysely';
import type { Tables } from './tables.ts';

/** Stores the pictures that a change adds, and deletes those that the lobby no longer uses. */
export async function writePictures(
  db: Kysely<Tables>,
  { match, pictures }: Update,
  before?: Match,
): Promise<void> {
  if (!pictures) return;
  const [kept, had] = [pictureIds(match.lobby), before ? pictureIds(before.lobby) : []];
  const gone = had.filter((id) => !kept.includes(id));
  const rows = [...pictures]
    .filter(([id]) => !had.includes(id))
    .map(([id, data_url]) => ({ game: match.id, id, data_url }));
  if (gone.length > 0)
    await db.deleteFrom('pictures').where('game', '=', match.id).where('id', 'in', gone).execute();
  if (rows.length > 0) await db.insertInto('pictures').values(rows).execute();
}

/** A rematch gets its own copies, since the game before it may be deleted. */
export async function copyPictures(db: Kysely<Tables>, from: string, to: string): Promise<void> {
  const rows = db
    .selectFrom('pictures')
    .select([sql.val(to).as('game'), 'id', 'data_url'])
    .where('game', '=', from);
  await db.insertInto('pictures').columns(['game', 'id', 'data_url']).expression(rows).execute();
}
