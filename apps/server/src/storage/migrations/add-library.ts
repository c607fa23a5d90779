import type { Kysely, Migration } from 'kysely';

const ITEM = ['player', 'kind', 'key'] as const;

/** What players have made. Each item has its own copies of its pictures, which go when it does. */
export const addLibrary: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('items')
      .addColumn('player', 'text', (column) => column.notNull().references('players.id').onDelete('cascade'))
      .addColumn('kind', 'text', (column) => column.notNull())
      .addColumn('key', 'text', (column) => column.notNull())
      .addColumn('system', 'text')
      .addColumn('version', 'text', (column) => column.notNull())
      .addColumn('text_bytes', 'integer', (column) => column.notNull())
      .addColumn('picture_bytes', 'integer', (column) => column.notNull())
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .addColumn('saved_at', 'bigint', (column) => column.notNull())
      .addColumn('deleted_at', 'bigint')
      .addColumn('share', 'text', (column) => column.unique())
      .addColumn('past_versions', 'text', (column) => column.notNull())
      // Last, so that SQLite reads the other columns without passing over it.
      .addColumn('contents', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('items_key', [...ITEM])
      .execute();
    await schema
      .createTable('item_pictures')
      .addColumn('player', 'text', (column) => column.notNull())
      .addColumn('kind', 'text', (column) => column.notNull())
      .addColumn('key', 'text', (column) => column.notNull())
      .addColumn('id', 'text', (column) => column.notNull())
      .addColumn('bytes', 'integer', (column) => column.notNull())
      .addColumn('data_url', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('item_pictures_key', [...ITEM, 'id'])
      .addForeignKeyConstraint('item_pictures_item', [...ITEM], 'items', [...ITEM], (key) =>
        key.onDelete('cascade').onUpdate('cascade'),
      )
      .execute();
    await schema.createIndex('item_pictures_by_id').on('item_pictures').columns(['player', 'id']).execute();
  },
};
