import type { Kysely, Migration } from 'kysely';

/** Adds one row about the database as a whole. */
export const addStore: Migration = {
  async up(db: Kysely<{ store: { identity: null } }>): Promise<void> {
    await db.schema
      .createTable('store')
      .addColumn('identity', 'text')
      .addColumn('vacuumed', 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
    await db.insertInto('store').values({ identity: null }).execute();
  },
};
