// A row for each table of a tournament's rounds. It is stored with the round, and its game is made afterwards.

import { airTime, type Match, type Update } from '@sandtable/match';
import type { TableResult } from '@sandtable/tournament';
import { type Compilable, type Kysely, sql, type UpdateObject } from 'kysely';
import type { Tables } from './tables.ts';

/** Rounds and tables are numbered from 1. */
export interface TablePlace {
  readonly game: string;
  readonly tournament: string;
  readonly round: number;
  readonly table: number;
  /** When the public may know the pairing. */
  readonly airsAt: number;
}

export interface StoredResult {
  readonly result: TableResult;
  readonly endedAt: number;
  readonly publicAt: number;
}

const PLACE = ['game', 'tournament', 'round', 'table_number as table', 'airs_at as airsAt'] as const;

/** `games` are the ids that the games will have, top table first. A round that is stored already fails the commit. */
export function insertTables(
  db: Kysely<Tables>,
  { tournament, round, airsAt, games }: Omit<TablePlace, 'game' | 'table'> & { games: readonly string[] },
): Compilable[] {
  const rows = games.map((game, index) => ({
    game,
    tournament,
    round,
    table_number: index + 1,
    airs_at: Math.ceil(airsAt),
  }));
  return rows.length > 0 ? [db.insertInto('tournament_games').values(rows)] : [];
}

export function readTable(db: Kysely<Tables>, game: string): Promise<TablePlace | undefined> {
  return db.selectFrom('tournament_games').select(PLACE).where('game', '=', game).executeTakeFirst();
}

/** The games' own results, by their ids. */
export async function readResults(
  db: Kysely<Tables>,
  tournament: string,
): Promise<Map<string, StoredResult>> {
  const rows = await db
    .selectFrom('tournament_games')
    .select(['game', 'result', 'ended_at', 'public_at'])
    .where('tournament', '=', tournament)
    .where('result', 'is not', null)
    .$narrowType<{ result: string; ended_at: number; public_at: number }>()
    .execute();
  return new Map(
    rows.map(({ game, result, ended_at, public_at }) => [
      game,
      { result: JSON.parse(result), endedAt: ended_at, publicAt: public_at },
    ]),
  );
}

/** What a change to a tournament's game does to its row. Nothing, for an ordinary command. */
export function* writeTable(db: Kysely<Tables>, update: Update, before?: Match): Iterable<Compilable> {
  const { match, revision, tableResult } = update;
  const ofRow = (changes: UpdateObject<Tables, 'tournament_games'>): Compilable =>
    db.updateTable('tournament_games').set(changes).where('game', '=', match.id);
  // The column's check fails the commit if the game has ever been made before, even if it has been deleted since.
  if (!before) yield ofRow({ made: sql`made + 1` });
  else if (!before.play) yield ofRow({ lobby_changes: sql`lobby_changes + 1` });
  if (!revision || !tableResult) return;
  yield ofRow({
    result: JSON.stringify(tableResult satisfies TableResult),
    ended_at: revision.time,
    public_at: Math.ceil(airTime(match, revision.time)),
  });
}
