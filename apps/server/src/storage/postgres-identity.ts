import { type Kysely, sql } from 'kysely';
import type { Logger } from 'pino';
import { saveIdentity } from './identity.ts';
import type { Tables } from './tables.ts';

/**
 * What any role may read, and a restart keeps. Loading a dump makes a new table and a new row, and so changes the
 * table's oid and the row's xmin. A database made from a template has another oid. Point-in-time recovery and promoting
 * a standby begin a new timeline, which is the first eight digits of a WAL file's name.
 */
const IDENTITY = sql<string>`(
  select concat_ws(':',
    (select oid from pg_database where datname = current_database()),
    tableoid,
    xmin,
    left(pg_walfile_name(pg_current_wal_lsn()), 8))
  from kysely_migration where name = '001-create-tables')`;

/** For 0.1.0, which stored no identity. Moves are saved one by one, so only a load puts them all in one transaction. */
async function isFreshFromDump(db: Kysely<Tables>): Promise<boolean> {
  const query = db
    .selectFrom('revisions')
    .select(sql<boolean>`count(*) > 1 and count(distinct xmin::text) = 1`.as('isLoaded'));
  return (await query.executeTakeFirstOrThrow()).isLoaded;
}

/** Marks the games if the database is a restored copy. Of servers that start together, only the first does. */
export async function noticeRestore(db: Kysely<Tables>, logger?: Logger): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const { identity, actual } = await transaction
      .selectFrom('store')
      .select(['identity', IDENTITY.as('actual')])
      .forUpdate()
      .executeTakeFirstOrThrow();
    if (identity === actual) return;
    await saveIdentity(
      transaction,
      actual,
      identity !== null || (await isFreshFromDump(transaction)),
      logger,
    );
  });
}
