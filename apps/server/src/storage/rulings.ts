import type { Seat, Sentence } from '@sandtable/engine';
import type { JudgeCall } from '@sandtable/protocol';
import type { TableResult } from '@sandtable/tournament';
import type { Kysely } from 'kysely';
import type { Tables } from './tables.ts';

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
export function wordsOfRuling({ text }: StoredRuling, names: readonly [string, string]): string {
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
