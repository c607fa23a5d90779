// The games that one saved force has begun.
import type { GameCount } from '@sandtable/match';
import { type Compilable, type Kysely, type RawBuilder, sql } from 'kysely';
import type { Tables } from './tables.ts';

export type ForceKey = Pick<GameCount, 'player' | 'key'>;

export interface BegunGame {
  readonly game: string;
  readonly original_hash: string;
  readonly force_id: string;
  /** An `owed` game is over, and has yet to be added to the force's story. */
  readonly stage: 'playing' | 'owed' | 'told';
}

function fromBegunGames({ player, key }: ForceKey): RawBuilder<unknown> {
  return sql`from story_seats as seat join summaries on summaries.series = seat.series
    where player = ${player} and key = ${key} and status <> 'waiting' and seat.original_hash in (first_hash, second_hash)`;
}

export async function gamesBegunBy(db: Kysely<Tables>, force: ForceKey): Promise<BegunGame[]> {
  const isOwed = sql`exists (select 1 from story_credits as credit
    where credit.game = summaries.game and credit.original_hash = seat.original_hash and due_at is not null)`;
  const query = sql<BegunGame>`select game, original_hash, force_id,
    case when status = 'playing' then 'playing' when ${isOwed} then 'owed' else 'told' end as stage
    ${fromBegunGames(force)}`;
  return (await query.execute(db)).rows;
}

/** These change nothing, but undo their whole commit if the force has begun another game: the column refuses a null. */
export function* checkGameCount(db: Kysely<Tables>, counted: GameCount): Iterable<Compilable> {
  const owner = db.updateTable('players').where('id', '=', counted.player);
  // In PostgreSQL, this waits for any other such commit, so that the count includes it.
  yield owner.set({ name: sql.ref('name') });
  yield owner.set({
    name: sql`case when (select count(*) ${fromBegunGames(counted)}) = ${counted.begun} then name end`,
  });
}
