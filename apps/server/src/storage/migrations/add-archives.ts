import type { Kysely, Migration } from 'kysely';

/** A finished game's revisions, compressed together. */
export const addArchives = (bytes: 'blob' | 'bytea'): Migration => ({
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('archives')
      .addColumn('game', 'text', (column) => column.primaryKey().references('games.id').onDelete('cascade'))
      .addColumn('revisions', bytes, (column) => column.notNull())
      .execute();
  },
});
