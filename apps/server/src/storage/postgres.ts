import { Socket } from 'node:net';
import { Kysely } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { LEASE_MS } from './leases.ts';
import { checkSchema, migrate } from './migrations/migrate.ts';
import { PoolableDialect } from './postgres-dialect.ts';
import { noticeRestore } from './postgres-identity.ts';
import type { Tables } from './tables.ts';

const SILENCE_MS = 30_000;

/** A server that freezes in the middle of a write must not keep the game locked from its next holder. */
const IDLE_TIMEOUT = `set local idle_in_transaction_session_timeout = ${LEASE_MS}`;
/** Lets servers start together. The number is that of Kysely's own migration lock, which 0.1.0 takes. */
const MIGRATION_LOCK = 'select pg_advisory_xact_lock(3853314791062309107)';

/** Without this, a connection to a machine that has vanished would keep its place in the pool for many minutes. */
function socketWithTimeout(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy());
}

function ignore(): void {}

export function connectPostgres(url: string, connections = 10, preamble = IDLE_TIMEOUT): Kysely<Tables> {
  // Every bigint here is a time or a count, and so fits a number. `pg` would give it as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    max: connections,
    types,
    stream: socketWithTimeout,
    connectionTimeoutMillis: LEASE_MS,
  });
  // A broken connection fails its query and leaves the pool. Its event, if unheard, would also end the process.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new Kysely<Tables>({ dialect: new PoolableDialect(pool, preamble) });
}

/** Opens a database to serve it: makes or upgrades its tables, and marks the games if it is a restored copy. */
export async function openPostgres(url: string, logger?: Logger): Promise<Kysely<Tables>> {
  const setup = connectPostgres(url, 1, `${IDLE_TIMEOUT}; ${MIGRATION_LOCK}`);
  try {
    if ((await checkSchema(setup, 'postgres')) !== 'current') await migrate(setup, 'postgres');
    await noticeRestore(setup, logger);
  } finally {
    await setup.destroy();
  }
  return connectPostgres(url);
}
