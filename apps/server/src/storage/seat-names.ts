// Taking a player's name off their seats. It is taken out of the stored games here, and a server that has one of them
// in memory does the same to its copy, once it has read `name_removals`.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Lobby, withoutName } from '@sandtable/match';
import { type Compilable, type Kysely, sql } from 'kysely';
import { now } from '../common/time.ts';
import { commit } from './commit.ts';
import type { Details } from './summaries.ts';
import type { Tables } from './tables.ts';

export type NameRemoval = Tables['name_removals'];

/** Each query does nothing if the game's server has written since, for that server then has the game in memory. */
async function rewrite(db: Kysely<Tables>, game: string, seats: readonly string[]): Promise<Compilable[]> {
  const stored = await db
    .selectFrom('games')
    .innerJoin('summaries', 'summaries.game', 'games.id')
    .select(['lobby', 'details'])
    .where('games.id', '=', game)
    .executeTakeFirst();
  if (!stored) return [];
  const before: Lobby = JSON.parse(stored.lobby);
  const lobby = seats.reduce(withoutName, before);
  if (lobby === before) return [];
  const details: Details = JSON.parse(stored.details);
  const sides = details.sides.map((side, seat) => ({ ...side, name: lobby.chairs[seat]?.name }));
  return [
    db
      .updateTable('games')
      .set({ lobby: JSON.stringify(lobby) })
      .where('id', '=', game)
      .where('lobby', '=', stored.lobby),
    db
      .updateTable('summaries')
      .set({ details: JSON.stringify({ ...details, sides }) })
      .where('game', '=', game)
      .where('details', '=', stored.details),
  ];
}

export async function nameRemovalFromSeats(db: Kysely<Tables>, player: string): Promise<Compilable[]> {
  const owned = db.selectFrom('seat_owners').where('player', '=', player);
  const rows = await owned
    .innerJoin('summaries', 'summaries.series', 'seat_owners.series')
    .select(['game', 'original_hash'])
    .execute();
  const seatsByGame = new Map<string, string[]>();
  for (const { game, original_hash } of rows)
    seatsByGame.set(game, [...(seatsByGame.get(game) ?? []), original_hash]);

  const queries: Compilable[] = [];
  for (const [game, seats] of seatsByGame) {
    // A damaged game shows nobody a name, and must not keep its player from being deleted.
    queries.push(...(await rewrite(db, game, seats).catch(unlessDamaged)));
    await nextTurn();
  }
  const removals = owned.select(['series', 'original_hash', sql.lit(now()).as('removed_at')]);
  return [
    ...queries,
    db.insertInto('name_removals').columns(['series', 'original_hash', 'removed_at']).expression(removals),
  ];
}

function unlessDamaged(error: unknown): [] {
  if (error instanceof SyntaxError || error instanceof TypeError) return [];
  throw error;
}

export function readNameRemovals(db: Kysely<Tables>): Promise<NameRemoval[]> {
  return db.selectFrom('name_removals').selectAll().execute();
}

export async function forgetNameRemovals(db: Kysely<Tables>, before: number): Promise<void> {
  await commit(db, [db.deleteFrom('name_removals').where('removed_at', '<', before)]);
}
