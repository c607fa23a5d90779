import { type Kysely, sql } from 'kysely';
import { isOwnSeat, placesOf } from './own-games.ts';
import type { Details } from './summaries.ts';
import type { Tables } from './tables.ts';

/** The true times of a player's game, which are ahead of its delay. */
export interface Sitting {
  readonly game: string;
  readonly delayMs: number;
  /** It has a clock in days. */
  readonly isSlow: boolean;
  readonly begunAt: number;
  /** The player's own last move, while the game goes on. */
  readonly movedAt: number | null;
  readonly endedAt: number | null;
}

interface Row extends Pick<Tables['summaries'], 'game' | 'ended_at' | 'is_slow' | 'details'> {
  readonly begun_at: number;
  readonly moved_at: number | null;
}

const MOST = 50;

/** The games in which a player was last active, and one more by name, of those that have begun. */
export async function readSittings(
  db: Kysely<Tables>,
  player: string,
  named: string | null,
): Promise<Sitting[]> {
  const lastOwnMove = sql`(
    select made.time from revisions as made
    join revisions as asked on asked.game = made.game and asked.revision = made.revision - 1
    where made.game = summaries.game and ${isOwnSeat('asked.awaited')}
    order by made.revision desc limit 1)`;
  const { rows } = await sql<Row>`
    select * from (
      select summaries.game, ended_at, is_slow, details, coalesce(begun_at, created_at) as begun_at,
        case when status = 'playing' and has_first + has_second > 0 then ${lastOwnMove} end as moved_at
      from ${placesOf({ player })} as places join summaries on summaries.game = places.game
      where status <> 'waiting') as begun
    order by game = ${named ?? ''} desc, coalesce(ended_at, moved_at, begun_at) desc limit ${MOST}`.execute(
    db,
  );
  return rows.map((row) => {
    const { delaySeconds }: Details = JSON.parse(row.details);
    return {
      game: row.game,
      delayMs: Math.ceil(1000 * delaySeconds),
      isSlow: !!row.is_slow,
      begunAt: row.begun_at,
      movedAt: row.moved_at,
      endedAt: row.ended_at,
    };
  });
}
