import { type Bringer, type Lobby, originalHashOf, type SeatSetup } from '@sandtable/match';
import type { Compilable, Expression, Kysely, SqlBool } from 'kysely';
import { sql } from 'kysely';
import { commit } from './commit.ts';
import { isSeat, lockSeat, type SeatKey } from './seat-owners.ts';
import type { Tables } from './tables.ts';

export type StorySeat = Tables['story_seats'];

/** A seat, with the force that it has. */
export interface Fielding extends SeatKey {
  readonly force_id: string;
}

/** Undefined for a bot's seat or an open one, and in a tournament, whose games are in no story. */
export function fieldingOf({ hostHash, fixture }: Lobby, setup: SeatSetup | undefined): Fielding | undefined {
  const original_hash = fixture ? undefined : originalHashOf(setup);
  return setup && original_hash ? { series: hostHash, original_hash, force_id: setup.force.id } : undefined;
}

export function fieldingAt(lobby: Lobby, originalHash: string): Fielding | undefined {
  const setups = [...lobby.chairs, lobby.applicant];
  return fieldingOf(
    lobby,
    setups.find((setup) => originalHashOf(setup) === originalHash),
  );
}

/** A condition on a row of `story_seats`. */
export function isFielding(fielding: Fielding): Expression<SqlBool> {
  return sql`(${isSeat(fielding)} and force_id = ${fielding.force_id})`;
}

export function findStorySeat(db: Kysely<Tables>, fielding: Fielding): Promise<StorySeat | undefined> {
  return db.selectFrom('story_seats').selectAll().where(isFielding(fielding)).executeTakeFirst();
}

function upsert(
  db: Kysely<Tables>,
  fielding: Fielding,
  bringer: Bringer,
  replaces: Expression<SqlBool>,
): Compilable {
  const { player, key, timezoneOffset: timezone_offset = 0 } = bringer;
  const row = { ...fielding, player, key, timezone_offset };
  return db
    .insertInto('story_seats')
    .values(row)
    .onConflict((old) => old.columns(['series', 'original_hash']).doUpdateSet(row).where(replaces));
}

/** For the change that gives a seat its force. */
export function* writeStorySeat(db: Kysely<Tables>, lobby: Lobby, bringer: Bringer): Iterable<Compilable> {
  const fielding = fieldingAt(lobby, bringer.originalHash);
  if (fielding) yield upsert(db, fielding, bringer, sql`true`);
}

/** For a seat that has its force already. If another saved force stands for that one, it stays. */
export async function adoptStorySeat(
  db: Kysely<Tables>,
  fielding: Fielding,
  bringer: Bringer,
): Promise<void> {
  const isOutdated = sql<SqlBool>`story_seats.force_id <> ${fielding.force_id}`;
  await commit(db, [lockSeat(db, fielding), upsert(db, fielding, bringer, isOutdated)]);
}
