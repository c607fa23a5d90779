// A game's revisions repeat one another, so once it is over they are compressed together, to about a tenth of their size.

import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants } from 'node:zlib';
import type { GameSnapshot } from '@sandtable/match';
import type { Kysely } from 'kysely';
import { commit } from './commit.ts';
import type { Tables } from './tables.ts';
import { insertSnapshot } from './write.ts';

export type RevisionRow = Omit<Tables['revisions'], 'game'>;

const compress = promisify(brotliCompress);
const decompress = promisify(brotliDecompress);
/** The default, 11, takes a hundred times as long to save a tenth more. */
const QUALITY = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

function looseRows(db: Kysely<Tables>, game: string, after: number, upTo: number): Promise<RevisionRow[]> {
  return db
    .selectFrom('revisions')
    .select(['revision', 'time', 'action', 'events', 'dice_position', 'undo'])
    .where('game', '=', game)
    .where('revision', '>', after)
    .where('revision', '<=', upTo)
    .orderBy('revision')
    .execute();
}

async function archivedRows(db: Kysely<Tables>, game: string): Promise<RevisionRow[]> {
  const row = await db.selectFrom('archives').select('revisions').where('game', '=', game).executeTakeFirst();
  return row ? JSON.parse((await decompress(row.revisions)).toString()) : [];
}

/** The rows numbered above `after`, up to and including `upTo`, wherever they are kept. */
export async function revisionRows(
  db: Kysely<Tables>,
  game: string,
  after: number,
  upTo: number,
): Promise<RevisionRow[]> {
  // These are read first, so that none is missed if the game is archived between the two reads. They begin one row
  // early: if that row is here, none after it has been archived.
  const loose = await looseRows(db, game, after - 1, upTo);
  const missingUpTo = loose[0] ? loose[0].revision - 1 : upTo;
  if (missingUpTo <= after) return loose.filter(({ revision }) => revision > after);
  const archived = await archivedRows(db, game);
  return [...archived.filter(({ revision }) => revision > after && revision <= missingUpTo), ...loose];
}

/**
 * Archives the revisions before `last`, unless the game has been archived already. The last stays a row, which tells
 * the operator's commands how the game stands. With a snapshot of it, the game loads without its archive.
 */
export async function archive(db: Kysely<Tables>, game: string, last: GameSnapshot): Promise<void> {
  const rows = await looseRows(db, game, 0, last.revision - 1);
  if (rows[0]?.revision !== 1) return;
  const revisions = await compress(JSON.stringify(rows), QUALITY);
  await commit(db, [
    db.deleteFrom('revisions').where('game', '=', game).where('revision', '<', last.revision),
    db.deleteFrom('snapshots').where('game', '=', game).where('revision', '>', 0),
    insertSnapshot(db, game, last),
    db.insertInto('archives').values({ game, revisions }),
  ]);
}
