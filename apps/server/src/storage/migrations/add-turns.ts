import type { Kysely, Migration } from 'kysely';

/** For games that are played over days: when each is due, what each seat has seen and been told, and Web Push. */
export const addTurns: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema.alterTable('games').addColumn('due_at', 'bigint').execute();
    await schema.createIndex('games_by_due_at').on('games').column('due_at').execute();

    await schema
      .createTable('seat_marks')
      .addColumn('game', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
      .addColumn('seat', 'integer', (column) => column.notNull())
      .addColumn('kind', 'text', (column) => column.notNull())
      .addColumn('revision', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('seat_marks_key', ['game', 'seat', 'kind'])
      .execute();

    await schema
      .createTable('push_keys')
      .addColumn('id', 'integer', (column) => column.primaryKey())
      .addColumn('public_key', 'text', (column) => column.notNull())
      .addColumn('private_key', 'text', (column) => column.notNull())
      .execute();

    await schema
      .createTable('push_subscriptions')
      .addColumn('device', 'text', (column) =>
        column.primaryKey().references('devices.id').onDelete('cascade'),
      )
      .addColumn('endpoint', 'text', (column) => column.notNull().unique())
      .addColumn('p256dh', 'text', (column) => column.notNull())
      .addColumn('auth', 'text', (column) => column.notNull())
      .addColumn('contact', 'text', (column) => column.notNull())
      .execute();
  },
};
