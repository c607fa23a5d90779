import type { Kysely, Migration } from 'kysely';

/** For the clocks: when the server was last known to be up, and when it has been down. */
export const addOutages: Migration = {
  async up(tables: Kysely<{ pulse: { alive_at: number } }>): Promise<void> {
    await tables.schema
      .createTable('pulse')
      .addColumn('alive_at', 'bigint', (column) => column.notNull())
      .execute();
    await tables.insertInto('pulse').values({ alive_at: 0 }).execute();
    await tables.schema
      .createTable('outages')
      .addColumn('down_at', 'bigint', (column) => column.notNull())
      .addColumn('up_at', 'bigint', (column) => column.notNull())
      .execute();
  },
};
