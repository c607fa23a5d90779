import type { Kysely, Migration } from 'kysely';
import { atomically } from './atomically.ts';

/** Adds the seat links that have been replaced, and the flag for a game that was restored from a copy. */
export const addSeatLinks: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await atomically(db, async ({ schema }) => {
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
    });
  },
};
