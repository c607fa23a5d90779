import type { Kysely, Migration } from 'kysely';
import { NOW } from '../server-tables.ts';

/** For PostgreSQL only: which server holds each game, and when none has served it. */
export const addServers: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('servers')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('address', 'text')
      .addColumn('alive_at', 'bigint', (column) => column.notNull())
      .execute();
    await schema
      .alterTable('games')
      .addColumn('holder', 'text', (column) => column.references('servers.id').onDelete('set null'))
      .addColumn('unserved_since', 'bigint', (column) => column.defaultTo(NOW))
      .execute();
    await schema.createIndex('games_by_holder').on('games').column('holder').execute();

    await schema
      .createTable('game_outages')
      .addColumn('game', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
      .addColumn('down_at', 'bigint', (column) => column.notNull())
      .addColumn('up_at', 'bigint', (column) => column.notNull())
      .execute();
    await schema.createIndex('game_outages_by_game').on('game_outages').column('game').execute();
  },
};
