import { type Kysely, type Migration, sql } from 'kysely';
import type { Tables } from './tables.ts';

/** By the database's clock, which is the one that all servers share. */
export const NOW = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;

export type ServerTables = {
  /** `address` is where the other servers reach it, or null if it expects to be alone. */
  servers: { id: string; address: string | null; alive_at: number };
  games: {
    holder: string | null;
    /** When it was last served, until it is served again. */
    unserved_since: number | null;
  };
  game_outages: { game: string; down_at: number; up_at: number };
};

export function withServers(db: Kysely<Tables>): Kysely<Tables & ServerTables> {
  return db.withTables<ServerTables>() as Kysely<Tables & ServerTables>;
}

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
