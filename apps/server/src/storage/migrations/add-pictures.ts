import type { Kysely, Migration } from 'kysely';

/** A game's own copies of the pictures that its players brought. They go when it does. */
export const addPictures: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('pictures')
      .ifNotExists()
      .addColumn('game', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
      .addColumn('id', 'text', (column) => column.notNull())
      .addColumn('data_url', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('pictures_key', ['game', 'id'])
      .execute();
  },
};
