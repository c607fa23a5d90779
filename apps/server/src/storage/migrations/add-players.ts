import type { Kysely, Migration } from 'kysely';

/** Adds players, and the browsers and scripts that act for them. */
export const addPlayers: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('players')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .addColumn('recovery_hash', 'text', (column) => column.unique())
      .addColumn('recovery_made_at', 'bigint')
      .execute();

    await schema
      .createTable('devices')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('player', 'text', (column) => column.notNull().references('players.id').onDelete('cascade'))
      .addColumn('twin_of', 'text')
      .addColumn('key_hash', 'text', (column) => column.notNull().unique())
      .addColumn('label', 'text', (column) => column.notNull())
      .addColumn('added_at', 'bigint', (column) => column.notNull())
      .addColumn('used_at', 'bigint', (column) => column.notNull())
      .addColumn('link_hash', 'text', (column) => column.unique())
      .addColumn('link_expires_at', 'bigint')
      .execute();
    await schema.createIndex('devices_by_player').on('devices').column('player').execute();

    await schema
      .createTable('name_removals')
      .addColumn('series', 'text', (column) => column.notNull())
      .addColumn('original_hash', 'text', (column) => column.notNull())
      .addColumn('removed_at', 'bigint', (column) => column.notNull())
      .execute();
  },
};
