import type { Seat, Sentence } from '@sandtable/engine';
import { airTime, type Match, openCalls, ruledResultOf, type Update } from '@sandtable/match';
import type { JudgeCall } from '@sandtable/protocol';
import type { TableResult } from '@sandtable/tournament';
import type { Compilable, Kysely } from 'kysely';
import type { Tables } from './tables.ts';
import { raiseVersion } from './tournaments.ts';

export interface StoredRuling {
  readonly game: string;
  readonly time: number;
  /** From when the public may know of it. */
  readonly publicAt: number;
  readonly text: Sentence;
  readonly reason: string;
  /** The judge's result for the table from then on. Null leaves the game's own. */
  readonly result: TableResult | null;
}

/** All of a tournament's, oldest first. */
export async function readRulings(db: Kysely<Tables>, tournament: string): Promise<StoredRuling[]> {
  const query = db.selectFrom('rulings').selectAll().where('tournament', '=', tournament);
  const rows = await query.orderBy('time').orderBy('number').execute();
  return rows.map(({ game, time, public_at, text, reason, result }) => ({
    game,
    time,
    publicAt: public_at,
    text: JSON.parse(text),
    reason,
    result: JSON.parse(result ?? 'null'),
  }));
}

/** The results that stand in place of the games' own after some rulings, by game. */
export function ruledResults(rulings: readonly StoredRuling[]): Map<string, TableResult> {
  const results = new Map<string, TableResult>();
  for (const { game, result } of rulings) {
    if (result) results.set(game, result);
    else results.delete(game);
  }
  return results;
}

/** What a ruling says, given the names of the entrants in the two seats. */
export function wordsOfRuling(
  { text }: Pick<StoredRuling, 'text'>,
  names: readonly [string, string],
): string {
  return text
    .map((part) => (typeof part === 'string' ? part : 'side' in part ? names[part.side] : part.name))
    .join('');
}

/** The calls that wait for the judge, oldest first. */
export async function readCalls(db: Kysely<Tables>, tournament: string): Promise<JudgeCall[]> {
  const query = db.selectFrom('judge_calls').select(['game', 'seat', 'text', 'time']);
  const rows = await query.where('tournament', '=', tournament).orderBy('time').execute();
  return rows.map((row) => ({ ...row, seat: row.seat as Seat }));
}

export function insertRuling(
  db: Kysely<Tables>,
  place: Pick<Tables['rulings'], 'tournament' | 'id' | 'number'>,
  { game, time, publicAt, text, reason, result }: StoredRuling,
): Compilable {
  const words = { text: JSON.stringify(text), reason, result: result && JSON.stringify(result) };
  const row = { ...place, game, time, public_at: Math.ceil(publicAt), ...words };
  return db
    .insertInto('rulings')
    .values(row)
    .onConflict((conflict) => conflict.doNothing());
}

/** What a change of a game's lobby does to its rulings and its calls. */
export function* writeJudging(
  db: Kysely<Tables>,
  { match, tournamentVersion }: Update,
  before: Match,
): Iterable<Compilable> {
  const { id: game, lobby } = match;
  const { fixture, rulings = [], judgeCalls } = lobby;
  if (!fixture) return;
  const { tournament } = fixture;
  if (tournamentVersion !== undefined) yield raiseVersion(db, tournament, tournamentVersion);
  const made = rulings.length > (before.lobby.rulings?.length ?? 0) && rulings.at(-1);
  if (made) {
    const { id, time, text, reason } = made;
    const ruling = {
      game,
      time,
      publicAt: airTime(match, time),
      text,
      reason,
      result: ruledResultOf(lobby) ?? null,
    };
    yield insertRuling(db, { tournament, id, number: rulings.length - 1 }, ruling);
  }
  if (judgeCalls === before.lobby.judgeCalls) return;
  yield db.deleteFrom('judge_calls').where('game', '=', game);
  for (const { seat, time, text } of openCalls(lobby))
    yield db.insertInto('judge_calls').values({ game, seat, tournament, time, text });
}
