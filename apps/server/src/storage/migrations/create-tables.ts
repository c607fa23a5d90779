import type { Kysely, Migration } from 'kysely';

/** The type of a key that numbers itself. */
export type SerialType = 'integer' | 'bigserial';

export const createTables = (chatId: SerialType): Migration => ({
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('games')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('format', 'integer', (column) => column.notNull())
      .addColumn('lobby', 'text', (column) => column.notNull())
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .addColumn('wake_at', 'bigint')
      .execute();
    await schema.createIndex('games_by_wake_at').on('games').column('wake_at').execute();

    await schema
      .createTable('revisions')
      .addColumn('game', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
      .addColumn('revision', 'integer', (column) => column.notNull())
      .addColumn('time', 'bigint', (column) => column.notNull())
      .addColumn('action', 'text', (column) => column.notNull())
      .addColumn('events', 'text', (column) => column.notNull())
      .addColumn('dice_position', 'integer', (column) => column.notNull())
      .addColumn('undo', 'text', (column) => column.notNull())
      // This key is also what stops a second writer.
      .addPrimaryKeyConstraint('revisions_key', ['game', 'revision'])
      .execute();

    await schema
      .createTable('snapshots')
      .addColumn('game', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
      .addColumn('revision', 'integer', (column) => column.notNull())
      .addColumn('play', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('snapshots_key', ['game', 'revision'])
      .execute();

    await schema
      .createTable('chat')
      .addColumn('id', chatId, (column) => column.primaryKey())
      .addColumn('game', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
      .addColumn('line', 'text', (column) => column.notNull())
      .execute();
    await schema.createIndex('chat_by_game').on('chat').column('game').execute();
  },
});
