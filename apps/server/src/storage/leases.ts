import { type Kysely, sql } from 'kysely';
import { NOW, type ServerTables, withServers } from './server-tables.ts';
import type { Tables } from './tables.ts';

/** A server that has not renewed its lease for this long has lost its games. */
export const LEASE_MS = 5000;

export const IS_LIVE = sql<boolean>`servers.alive_at > ${NOW} - ${LEASE_MS}`;

export interface Peer {
  readonly id: string;
  readonly address: string | null;
}

/** The servers that share a database. A lease that has lapsed is never renewed: its server must take a new one. */
export class Leases {
  private readonly db: Kysely<Tables & ServerTables>;

  constructor(db: Kysely<Tables>) {
    this.db = withServers(db);
  }

  async begin({ id, address }: Peer): Promise<void> {
    await this.db.insertInto('servers').values({ id, address, alive_at: NOW }).execute();
  }

  /** False if it is too late. */
  async renew(id: string): Promise<boolean> {
    const query = this.db.updateTable('servers').set({ alive_at: NOW }).where('id', '=', id).where(IS_LIVE);
    return (await query.executeTakeFirst()).numUpdatedRows > 0;
  }

  live(): Promise<Peer[]> {
    return this.db.selectFrom('servers').select(['id', 'address']).where(IS_LIVE).execute();
  }

  /**
   * Ends every lease that has lapsed, and also the one that is named. The foreign key frees their games, which count
   * as unserved from the last renewal.
   */
  async end(id = ''): Promise<void> {
    await this.db
      .with('ended', (db) =>
        db
          .deleteFrom('servers')
          .where(({ or, not, eb }) => or([not(IS_LIVE), eb('id', '=', id)]))
          .returning(['id', 'alive_at']),
      )
      .updateTable('games')
      .from('ended')
      .set(({ fn }) => ({ unserved_since: fn.coalesce('games.unserved_since', 'ended.alive_at') }))
      .whereRef('games.holder', '=', 'ended.id')
      .execute();
  }
}
