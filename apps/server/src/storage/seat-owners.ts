// Who owns each seat. A seat is named by its series and its original hash, so a rematch needs no rows of its own.

import type { Seat } from '@sandtable/engine';
import { type Match, type Owner, originalHashOf } from '@sandtable/match';
import { type Compilable, type Expression, type Kysely, type SqlBool, sql } from 'kysely';
import type { Tables } from './tables.ts';

export interface SeatKey {
  readonly series: string;
  readonly original_hash: string;
}

/** A condition on a row of any table that names a seat. */
export function isSeat({ series, original_hash }: SeatKey): Expression<SqlBool> {
  return sql`(series = ${series} and original_hash = ${original_hash})`;
}

export async function ownerAt(db: Kysely<Tables>, seat: SeatKey): Promise<string | undefined> {
  return (await db.selectFrom('seat_owners').select('player').where(isSeat(seat)).executeTakeFirst())?.player;
}

export async function ownerOf(db: Kysely<Tables>, { lobby }: Match, seat: Seat): Promise<string | undefined> {
  const original_hash = originalHashOf(lobby.chairs[seat]);
  return original_hash && ownerAt(db, { series: lobby.hostHash, original_hash });
}

/** Changes nothing. In PostgreSQL, the queries after it see all that other transactions have done to this seat. */
export function lockSeat(db: Kysely<Tables>, seat: SeatKey): Compilable {
  return db
    .updateTable('seat_owners')
    .set({ player: sql.ref('player') })
    .where(isSeat(seat));
}

/** The hash of the secret that is in a seat's link. */
export function linkHash(seat: SeatKey): Expression<string> {
  return sql`coalesce((select current_hash from seat_links where ${isSeat(seat)}), ${seat.original_hash})`;
}

export function opens(seat: SeatKey, secretHash: string): Expression<SqlBool> {
  const isOfDevice = sql`exists (select 1 from device_secrets where ${isSeat(seat)} and secret_hash = ${secretHash})`;
  return sql`(${linkHash(seat)} = ${secretHash} or ${isOfDevice})`;
}

export function insertDeviceSecret(
  db: Kysely<Tables>,
  { series, original_hash }: SeatKey,
  { device, secretHash }: Owner,
  condition: Expression<SqlBool>,
): Compilable {
  return db
    .insertInto('device_secrets')
    .columns(['series', 'original_hash', 'device', 'secret_hash'])
    .expression(sql`select ${series}, ${original_hash}, ${device}, ${secretHash} where ${condition}`)
    .onConflict((row) => row.columns(['series', 'secret_hash', 'device']).doUpdateSet({ original_hash }));
}

/**
 * Gives a player the seat, unless another owns it, and notes either way that their device has the secret. Neither is
 * done if the secret has been revoked in the meantime.
 */
export function claimSeat(db: Kysely<Tables>, seat: SeatKey, owner: Owner): Compilable[] {
  const isValid = opens(seat, owner.secretHash);
  return [
    lockSeat(db, seat),
    db
      .insertInto('seat_owners')
      .columns(['series', 'original_hash', 'player'])
      .expression(sql`select ${seat.series}, ${seat.original_hash}, ${owner.player} where ${isValid}`)
      .onConflict((row) => row.doNothing()),
    insertDeviceSecret(db, seat, owner, isValid),
  ];
}

/** Gives players the seats of a new game, and no device a secret. */
export function reserveSeats(
  db: Kysely<Tables>,
  series: string,
  owners: readonly Omit<Owner, 'device'>[],
): Compilable[] {
  return owners.map(({ player, secretHash }) =>
    db.insertInto('seat_owners').values({ series, original_hash: secretHash, player }),
  );
}

/** For after games have been deleted. It does nothing while any game of the series is left. */
export function forgetSeats(db: Kysely<Tables>, series: string): Compilable[] {
  const isGone = sql<SqlBool>`not exists (select 1 from summaries where series = ${series})`;
  return (['seat_owners', 'device_secrets', 'story_seats'] as const).map((table) =>
    db.deleteFrom(table).where('series', '=', series).where(isGone),
  );
}
