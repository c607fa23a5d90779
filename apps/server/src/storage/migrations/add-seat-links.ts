import type { Kysely, Migration } from 'kysely';

/** Adds the seat links that have been replaced, and the flag for a game that was restored from a copy. */
export const addSeatLinks: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .alterTable('games')
      .addColumn('restored', 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
    await schema
      .createTable('seat_links')
      .addColumn('series', 'text', (column) => column.notNull())
      .addColumn('original_hash', 'text', (column) => column.notNull())
      .addColumn('current_hash', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('seat_links_key', ['series', 'original_hash'])
      .execute();
  },
};
