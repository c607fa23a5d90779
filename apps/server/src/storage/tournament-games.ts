// A row for each table of a tournament's rounds. It is stored with the round, and its game is made afterwards.

import { airTime, type Match, type Update } from '@sandtable/match';
import type { TableResult } from '@sandtable/tournament';
import { type Compilable, type Kysely, sql, type UpdateObject } from 'kysely';
import { commit } from './commit.ts';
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

export interface TableState {
  readonly game: string;
  readonly isMade: boolean;
  readonly problem: string | undefined;
  /** It is different after each change to the game. Undefined if there is no game. */
  readonly stamp: string | undefined;
}

interface OutdatedTable extends Pick<TablePlace, 'game' | 'round'> {
  readonly due: number;
}

const PLACE = ['game', 'tournament', 'round', 'table_number as table', 'airs_at as airsAt'] as const;

/** `games` are the ids that the games will have, top table first, after the round's `earlier` tables. A table that is stored already fails the commit. */
export function insertTables(
  db: Kysely<Tables>,
  { tournament, round, airsAt, games }: Omit<TablePlace, 'game' | 'table'> & { games: readonly string[] },
  earlier = 0,
): Compilable[] {
  const rows = games.map((game, index) => ({
    game,
    tournament,
    round,
    table_number: earlier + index + 1,
    airs_at: Math.ceil(airsAt),
  }));
  return rows.length > 0 ? [db.insertInto('tournament_games').values(rows)] : [];
}

export function readTable(db: Kysely<Tables>, game: string): Promise<TablePlace | undefined> {
  return db.selectFrom('tournament_games').select(PLACE).where('game', '=', game).executeTakeFirst();
}

/** The player who made a game's tournament. */
export async function makerBehind(db: Kysely<Tables>, game: string): Promise<string | undefined> {
  const query = db.selectFrom('tournament_games').innerJoin('tournaments', 'tournaments.id', 'tournament');
  return (await query.select('maker').where('game', '=', game).executeTakeFirst())?.maker ?? undefined;
}

/** Those with a game to make or to update. The condition is an index's, so it has no parameters. */
export async function unattendedTournaments(db: Kysely<Tables>): Promise<string[]> {
  const query = db.selectFrom('tournament_games').select('tournament').distinct();
  const rows = await query.where(sql<boolean>`made = 0 or updates_due > 0`).execute();
  return rows.map(({ tournament }) => tournament);
}

export function unmadeTables(db: Kysely<Tables>, tournament: string): Promise<TablePlace[]> {
  const query = db.selectFrom('tournament_games').select(PLACE).where('tournament', '=', tournament);
  return query.where('made', '=', 0).orderBy('round').orderBy('table_number').execute();
}

/** For the commit that changes what a tournament's games have a copy of: its name, a deadline, or whether it is over. */
export function outdateTables(db: Kysely<Tables>, tournament: string): Compilable {
  return db
    .updateTable('tournament_games')
    .set({ updates_due: sql`updates_due + 1` })
    .where('tournament', '=', tournament)
    .where('result', 'is', null);
}

export function outdatedTables(db: Kysely<Tables>, tournament: string): Promise<OutdatedTable[]> {
  const query = db.selectFrom('tournament_games').select(['game', 'round', 'updates_due as due']);
  return query
    .where('tournament', '=', tournament)
    .where('made', '>', 0)
    .where('updates_due', '>', 0)
    .execute();
}

/** It does nothing if the table has been outdated again. */
export async function noteUpdated(db: Kysely<Tables>, { game, due }: OutdatedTable): Promise<void> {
  await commit(db, [
    db
      .updateTable('tournament_games')
      .set({ updates_due: 0 })
      .where('game', '=', game)
      .where('updates_due', '=', due),
  ]);
}

/** Every tournament's games that are still to be made or finished. */
export async function undecidedGames(db: Kysely<Tables>): Promise<string[]> {
  const rows = await db
    .selectFrom('tournament_games')
    .leftJoin('games', 'games.id', 'tournament_games.game')
    .select('game')
    .where('result', 'is', null)
    .where(({ eb, or }) => or([eb('made', '=', 0), eb('games.id', 'is not', null)]))
    .execute();
  return rows.map(({ game }) => game);
}

export async function isMade(db: Kysely<Tables>, game: string): Promise<boolean> {
  const row = await db
    .selectFrom('tournament_games')
    .select('made')
    .where('game', '=', game)
    .executeTakeFirst();
  return row?.made !== 0;
}

/** Gives up making a table's game, unless another server has made it. */
export async function giveUpTable(db: Kysely<Tables>, game: string, problem: string): Promise<void> {
  await commit(db, [
    db
      .updateTable('tournament_games')
      .set({ made: 1, problem })
      .where('game', '=', game)
      .where('made', '=', 0),
  ]);
}

export async function readTableStates(db: Kysely<Tables>, games: readonly string[]): Promise<TableState[]> {
  if (games.length === 0) return [];
  const latest = sql<number | null>`(select max(revision) from revisions where revisions.game = games.id)`;
  const rows = await db
    .selectFrom('tournament_games')
    .leftJoin('games', 'games.id', 'tournament_games.game')
    .select(['game', 'made', 'problem', 'lobby_changes', 'games.id', latest.as('latest')])
    .where('game', 'in', games)
    .execute();
  return rows.map(({ game, made, problem, lobby_changes, id, latest }) => ({
    game,
    isMade: made > 0,
    problem: problem ?? undefined,
    stamp: id === null ? undefined : `${lobby_changes} ${latest}`,
  }));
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
  else if (!before.play)
    yield ofRow({ lobby_changes: sql`lobby_changes + 1`, is_closed: match.lobby.fixture?.closedAt ? 1 : 0 });
  if (!revision || !tableResult) return;
  yield ofRow({
    result: JSON.stringify(tableResult satisfies TableResult),
    ended_at: revision.time,
    public_at: Math.ceil(airTime(match, revision.time)),
  });
}
