import type { Kysely, Migration } from 'kysely';

/** Adds who owns each seat, and what a list of their games needs. An older game is summed up when it is claimed. */
export const addSeats: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema.alterTable('revisions').addColumn('awaited', 'integer').execute();
    await schema.alterTable('revisions').addColumn('progress', 'text').execute();

    await schema
      .createTable('summaries')
      .addColumn('game', 'text', (column) => column.primaryKey().references('games.id').onDelete('cascade'))
      .addColumn('series', 'text', (column) => column.notNull())
      .addColumn('first_hash', 'text')
      .addColumn('second_hash', 'text')
      .addColumn('status', 'text', (column) => column.notNull())
      .addColumn('winner', 'integer')
      .addColumn('asked', 'integer')
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .addColumn('ended_at', 'bigint')
      .addColumn('public_at', 'bigint')
      .addColumn('details', 'text', (column) => column.notNull())
      .execute();
    await schema.createIndex('summaries_by_series').on('summaries').column('series').execute();

    await schema
      .createTable('seat_owners')
      .addColumn('series', 'text', (column) => column.notNull())
      .addColumn('original_hash', 'text', (column) => column.notNull())
      .addColumn('player', 'text', (column) => column.notNull().references('players.id').onDelete('cascade'))
      .addPrimaryKeyConstraint('seat_owners_key', ['series', 'original_hash'])
      .execute();
    await schema.createIndex('seat_owners_by_player').on('seat_owners').column('player').execute();

    await schema
      .createTable('device_secrets')
      .addColumn('series', 'text', (column) => column.notNull())
      .addColumn('secret_hash', 'text', (column) => column.notNull())
      .addColumn('device', 'text', (column) => column.notNull().references('devices.id').onDelete('cascade'))
      .addColumn('original_hash', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('device_secrets_key', ['series', 'secret_hash', 'device'])
      .execute();
    await schema.createIndex('device_secrets_by_device').on('device_secrets').column('device').execute();

    await schema
      .createTable('revocations')
      .addColumn('series', 'text', (column) => column.notNull())
      .addColumn('secret_hash', 'text', (column) => column.notNull())
      .addColumn('revoked_at', 'bigint', (column) => column.notNull())
      .execute();
  },
};
