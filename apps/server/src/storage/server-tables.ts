import { type Kysely, sql } from 'kysely';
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
