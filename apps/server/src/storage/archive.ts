// A game's revisions repeat one another, so once it is over they are compressed together.

import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants } from 'node:zlib';
import type { GameSnapshot } from '@sandtable/match';
import type { Kysely } from 'kysely';
import { commit } from './commit.ts';
import { inReadingTurn } from './reading-turns.ts';
import type { Tables } from './tables.ts';
import { insertSnapshot } from './write.ts';

export type RevisionRow = Omit<Tables['revisions'], 'game' | 'awaited' | 'progress'>;

const compress = promisify(brotliCompress);
const decompress = promisify(brotliDecompress);
/** The default, 11, is the slowest, and a busy server ends many games. */
const QUALITY = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/** The rows that are read in one turn of the event loop. An archive has a line of JSON for each page. */
const PAGE_LENGTH = 50;
const LINE_END = '\n';

function loosePage(db: Kysely<Tables>, game: string, after: number, upTo: number): Promise<RevisionRow[]> {
  const query = db
    .selectFrom('revisions')
    .select(['revision', 'time', 'action', 'events', 'dice_position', 'undo'])
    .where('game', '=', game)
    .where('revision', '>', after)
    .where('revision', '<=', upTo);
  return inReadingTurn(() => query.orderBy('revision').limit(PAGE_LENGTH).execute());
}

function* linesOf(text: Buffer): Iterable<string> {
  for (let from = 0, to = 0; to >= 0; from = to + 1) {
    to = text.indexOf(LINE_END, from);
    yield text.toString('utf8', from, to < 0 ? text.length : to);
  }
}

async function* archivedPages(
  db: Kysely<Tables>,
  game: string,
  after: number,
  upTo: number,
): AsyncIterable<RevisionRow[]> {
  const row = await db.selectFrom('archives').select('revisions').where('game', '=', game).executeTakeFirst();
  if (!row) return;
  for (const line of linesOf(await decompress(row.revisions))) {
    const rows: RevisionRow[] = await inReadingTurn(() => JSON.parse(line));
    const page = rows.filter(({ revision }) => revision > after && revision <= upTo);
    if (page.length > 0) yield page;
  }
}

/** The rows numbered above `after`, up to and including `upTo`, wherever they are kept. No page is empty. */
export async function* rowPages(
  db: Kysely<Tables>,
  game: string,
  after: number,
  upTo: number,
): AsyncIterable<RevisionRow[]> {
  for (let read = after; read < upTo; ) {
    // These are read first, so that none is missed if the game is archived between the two reads. They begin one row
    // early: if that row is here, none after it has been archived.
    const loose = await loosePage(db, game, read - 1, upTo);
    const missingUpTo = loose[0] ? loose[0].revision - 1 : upTo;
    if (missingUpTo > read) yield* archivedPages(db, game, read, missingUpTo);
    const page = loose.filter(({ revision }) => revision > read);
    if (page.length > 0) yield page;
    read = loose[PAGE_LENGTH - 1]?.revision ?? upTo;
  }
}

/**
 * Archives the revisions before `last`, unless the game has been archived already. The last stays a row, which tells
 * the operator's commands how the game stands. With a snapshot of it, the game loads without its archive.
 */
export async function archive(db: Kysely<Tables>, game: string, last: GameSnapshot): Promise<void> {
  const [first] = await loosePage(db, game, 0, Math.min(1, last.revision - 1));
  if (!first) return;
  const lines: Buffer[] = [];
  for await (const page of rowPages(db, game, 0, last.revision - 1))
    lines.push(Buffer.from((lines.length > 0 ? LINE_END : '') + JSON.stringify(page)));
  const revisions = await compress(Buffer.concat(lines), QUALITY);
  await commit(db, [
    db.deleteFrom('revisions').where('game', '=', game).where('revision', '<', last.revision),
    db.deleteFrom('snapshots').where('game', '=', game).where('revision', '>', 0),
    insertSnapshot(db, game, last),
    db.insertInto('archives').values({ game, revisions }),
  ]);
}
