import { type Match, pictureIds, type Update } from '@sandtable/match';
import { type Compilable, type Kysely, sql } from 'kysely';
import type { Tables } from './tables.ts';

/** Stores the pictures that a change adds, and deletes those that the lobby no longer uses. */
export function* writePictures(
  db: Kysely<Tables>,
  { match, pictures }: Update,
  before?: Match,
): Iterable<Compilable> {
  if (!pictures) return;
  const [kept, had] = [pictureIds(match.lobby), before ? pictureIds(before.lobby) : []];
  const gone = had.filter((id) => !kept.includes(id));
  const rows = [...pictures]
    .filter(([id]) => !had.includes(id))
    .map(([id, data_url]) => ({ game: match.id, id, data_url }));
  if (gone.length > 0) yield db.deleteFrom('pictures').where('game', '=', match.id).where('id', 'in', gone);
  if (rows.length > 0) yield db.insertInto('pictures').values(rows);
}

/** A rematch gets its own copies of those that it still uses, since the game before it may be deleted. */
export function copyPictures(db: Kysely<Tables>, from: string, { id, lobby }: Match): Compilable {
  const rows = db
    .selectFrom('pictures')
    .select([sql.val(id).as('game'), 'id', 'data_url'])
    .where('game', '=', from)
    .where('id', 'in', ['', ...pictureIds(lobby)]);
  return db
    .insertInto('pictures')
    .columns(['game', 'id', 'data_url'])
    .expression(rows)
    .onConflict((row) => row.doNothing());
}
