// The secrets that open a seat: the one in its link, and those that its owner's devices have been given.

import type { Owner, SeatLinks } from '@sandtable/match';
import { type Compilable, type Expression, type Kysely, type SqlBool, sql } from 'kysely';
import { now } from '../common/time.ts';
import { commit } from './commit.ts';
import {
  claimSeat,
  insertDeviceSecret,
  isSeat,
  linkHash,
  lockSeat,
  opens,
  type SeatKey,
} from './seat-owners.ts';
import type { Tables } from './tables.ts';

/** No secret has this hash. */
const NO_LINK = '';

export type Revocation = Tables['revocations'];

/** All that decides what the secrets with these hashes open in a series. */
export async function readSeatLinks(
  db: Kysely<Tables>,
  series: string,
  secretHashes: readonly string[],
): Promise<SeatLinks> {
  const rows = await db
    .selectFrom('seat_links')
    .select(['original_hash', 'current_hash as hash', sql.lit<number>(1).as('isLink')])
    .where('series', '=', series)
    .unionAll(
      db
        .selectFrom('device_secrets')
        .select(['original_hash', 'secret_hash as hash', sql.lit<number>(0).as('isLink')])
        .where('series', '=', series)
        .where('secret_hash', 'in', secretHashes),
    )
    .execute();
  return {
    replaced: new Map(rows.filter((row) => row.isLink).map((row) => [row.original_hash, row.hash])),
    ofDevices: new Map(rows.filter((row) => !row.isLink).map((row) => [row.hash, row.original_hash])),
  };
}

/** Gives a device a secret of its own for a seat. False unless its player owns that seat. */
export async function addDeviceSecret(db: Kysely<Tables>, seat: SeatKey, owner: Owner): Promise<boolean> {
  const isOwned = sql<SqlBool>`exists (select 1 from seat_owners where ${isSeat(seat)} and player = ${owner.player})`;
  return (await commit(db, [lockSeat(db, seat), insertDeviceSecret(db, seat, owner, isOwned)])) > 0;
}

function insertRevocations(db: Kysely<Tables>, secrets: Expression<unknown>): Compilable {
  return db
    .insertInto('revocations')
    .columns(['series', 'secret_hash', 'revoked_at'])
    .expression(sql`select series, secret_hash, cast(${now()} as bigint) from ${secrets} as secrets`);
}

export interface Replacement {
  /** The hash of the secret that was shown. */
  readonly by: string;
  /** The hashes of the link's secret, as it was read and as it is to be. */
  readonly from: string;
  readonly to: string;
  /** Who is asking, if it is a player. */
  readonly asker: Pick<Owner, 'player' | 'device'> | undefined;
}

/**
 * Revokes every secret of a seat in favour of a new link, and gives the seat to whoever asked. Nothing changes if
 * another request has replaced the link or revoked the secret first.
 */
export async function replaceLink(
  db: Kysely<Tables>,
  seat: SeatKey,
  { by, from, to, asker }: Replacement,
): Promise<void> {
  const isReplaced = sql<SqlBool>`${linkHash(seat)} = ${to}`;
  const oldSecrets = sql`(
    select series, secret_hash from device_secrets where ${isSeat(seat)} and secret_hash <> ${to} and ${isReplaced}
    union select ${seat.series}, ${from} where ${isReplaced})`;
  await commit(db, [
    lockSeat(db, seat),
    db
      .insertInto('seat_links')
      .columns(['series', 'original_hash', 'current_hash'])
      .expression(sql`select ${seat.series}, ${seat.original_hash}, ${to} where ${opens(seat, by)}`)
      .onConflict((row) =>
        row
          .columns(['series', 'original_hash'])
          .doUpdateSet({ current_hash: to })
          .where('seat_links.current_hash', '=', from),
      ),
    insertRevocations(db, oldSecrets),
    db.deleteFrom('device_secrets').where(isSeat(seat)).where(isReplaced),
    db.deleteFrom('seat_owners').where(isSeat(seat)).where(isReplaced),
    ...(asker ? claimSeat(db, seat, { ...asker, secretHash: to }) : []),
  ]);
}

/**
 * Revokes every secret that these devices have had, for whoever else has it too. A seat's owner can always get
 * another. Put these queries before the one that deletes the devices, and then call `Revocations.enforce`.
 */
export function shutOut(db: Kysely<Tables>, devices: readonly string[]): Compilable[] {
  if (devices.length === 0) return [];
  const theirs = db.selectFrom('device_secrets').where('device', 'in', devices);
  const secrets = theirs.select(['series', 'secret_hash']);
  const unreplacedLinks = theirs
    .select(['series', 'original_hash', sql.lit(NO_LINK).as('current_hash')])
    .whereRef('secret_hash', '=', 'original_hash');
  return [
    // As `lockSeat` does.
    db
      .updateTable('seat_owners')
      .set({ player: sql.ref('player') })
      .where(sql<SqlBool>`(series, original_hash) in ${theirs.select(['series', 'original_hash'])}`),
    insertRevocations(db, secrets),
    db
      .updateTable('seat_links')
      .set({ current_hash: NO_LINK })
      .where(sql<SqlBool>`(series, current_hash) in ${secrets}`),
    db
      .insertInto('seat_links')
      .columns(['series', 'original_hash', 'current_hash'])
      .expression(unreplacedLinks)
      .onConflict((row) => row.doNothing()),
    db.deleteFrom('device_secrets').where(sql<SqlBool>`(series, secret_hash) in ${secrets}`),
  ];
}

export function readRevocations(db: Kysely<Tables>): Promise<Revocation[]> {
  return db.selectFrom('revocations').selectAll().execute();
}

export async function forgetRevocations(db: Kysely<Tables>, before: number): Promise<void> {
  await commit(db, [db.deleteFrom('revocations').where('revoked_at', '<', before)]);
}
