import type { Kysely, Migration } from 'kysely';

/** Adds which saved force plays in each seat, and which games have been added to its story. */
export const addStories: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('story_seats')
      .addColumn('series', 'text', (column) => column.notNull())
      .addColumn('original_hash', 'text', (column) => column.notNull())
      .addColumn('force_id', 'text', (column) => column.notNull())
      .addColumn('player', 'text', (column) => column.notNull().references('players.id').onDelete('cascade'))
      .addColumn('key', 'text', (column) => column.notNull())
      .addColumn('timezone_offset', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('story_seats_key', ['series', 'original_hash'])
      .execute();
    await schema.createIndex('story_seats_by_player').on('story_seats').column('player').execute();

    await schema
      .createTable('story_credits')
      .addColumn('game', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
      .addColumn('original_hash', 'text', (column) => column.notNull())
      .addColumn('due_at', 'bigint')
      .addPrimaryKeyConstraint('story_credits_key', ['game', 'original_hash'])
      .execute();
    await schema.createIndex('story_credits_by_due_at').on('story_credits').column('due_at').execute();
  },
};
