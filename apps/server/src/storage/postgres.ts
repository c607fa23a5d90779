import { Socket } from 'node:net';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { LEASE_MS } from './leases.ts';
import { addServers } from './migrations/add-servers.ts';
import { migrate } from './migrations/migrate.ts';
import type { Tables } from './tables.ts';

const SILENCE_MS = 30_000;

/** Without this, a connection to a machine that has vanished would keep its place in the pool for many minutes. */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy());
}

function ignore(): void {}

export function connectPostgres(url: string, connections = 10): Kysely<Tables> {
  // Every bigint here is a time or a count, and so fits a number. `pg` would give it as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    max: connections,
    types,
    stream: impatientSocket,
    connectionTimeoutMillis: LEASE_MS,
    // A server that freezes in the middle of a write must not keep the game locked from its next holder.
    idle_in_transaction_session_timeout: LEASE_MS,
  });
  // A broken connection fails its query and leaves the pool. Its event, if unheard, would also end the process.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

/** Makes the tables if they are not there. Kysely takes a lock first, so servers may start together. */
export async function openPostgres(url: string): Promise<Kysely<Tables>> {
  const db = connectPostgres(url);
  try {
    await migrate(db, { chatId: 'bigserial', more: { '004-add-servers': addServers } });
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
