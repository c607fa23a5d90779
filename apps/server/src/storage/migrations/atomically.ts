import type { Kysely } from 'kysely';

/** Kysely puts migrations in a transaction on PostgreSQL but not on SQLite, and refuses to nest one. */
export function atomically<T>(db: Kysely<T>, work: (db: Kysely<T>) => Promise<void>): Promise<void> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}
