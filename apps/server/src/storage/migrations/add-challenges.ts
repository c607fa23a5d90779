import type { Kysely, Migration } from 'kysely';

/** Adds open challenges, and the conversations that a lobby's host has with would-be guests. */
export const addChallenges: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('challenges')
      .addColumn('game', 'text', (column) => column.primaryKey().references('games.id').onDelete('cascade'))
      .addColumn('player', 'text', (column) => column.notNull().references('players.id').onDelete('cascade'))
      .addColumn('terms', 'text')
      .addColumn('is_live', 'integer', (column) => column.notNull())
      .addColumn('posted_at', 'bigint', (column) => column.notNull())
      .addColumn('expires_at', 'bigint', (column) => column.notNull())
      .execute();
    await schema.createIndex('challenges_by_player').on('challenges').column('player').execute();
    await schema.createIndex('challenges_by_expiry').on('challenges').column('expires_at').execute();

    await schema.alterTable('chat').addColumn('conversation', 'text').execute();
  },
};
