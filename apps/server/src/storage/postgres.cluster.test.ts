import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addGame, flagsIn, newFolder } from '../../test/testing/stores.ts';
import { administer, newDatabase, openForTest, query } from '../cluster/testing/database.ts';
import { findProgram, freePort, Program } from '../cluster/testing/programs.ts';
import { GameAdmin } from '../operator/game-admin.ts';
import { type DatabaseOptions, openDatabase, openExisting } from './open.ts';

/** Drops every table, and every column of a game's tables, that 0.1.0 did not have. */
const BACK_TO_0_1_0 = `
  DO $$ BEGIN EXECUTE (
    SELECT 'DROP TABLE ' || string_agg(tablename, ', ') FROM pg_tables WHERE schemaname = 'public'
      AND tablename !~ '^(games|revisions|snapshots|chat|pictures|pulse|outages|servers|game_outages|kysely_.*)$'
  ); EXECUTE (
    SELECT string_agg(format('ALTER TABLE %I DROP COLUMN %I', table_name, column_name), '; ')
    FROM information_schema.columns JOIN (VALUES ('games', 8), ('revisions', 7), ('chat', 3)) AS old (name, count)
      ON table_name = name AND ordinal_position > count
  ); END $$;
  DELETE FROM kysely_migration WHERE name > '006'`;

/** One run of a server, which gives restored games their dice. Returns the flags that it found. */
async function run(options: DatabaseOptions) {
  const db = await openDatabase(options);
  const flags = await flagsIn(db);
  await db.updateTable('games').set({ restored: 0 }).execute();
  await db.destroy();
  return flags;
}

async function withGame(): Promise<DatabaseOptions> {
  const options = await newDatabase();
  const db = await openDatabase(options);
  await addGame(db, 'game', { scenario: { id: 'sprint' } });
  for (const revision of [1, 2]) {
    const row = { game: 'game', revision, time: 0, action: '{}', events: '[]', dice_position: 0, undo: '{}' };
    await db.insertInto('revisions').values(row).execute();
  }
  await db.destroy();
  return options;
}

function dumpOf({ databaseUrl }: DatabaseOptions): Buffer {
  return execFileSync(findProgram('pg_dump'), ['--clean', '--if-exists', databaseUrl]);
}

function load(input: Buffer, { databaseUrl }: DatabaseOptions): void {
  execFileSync(findProgram('psql'), ['-X', '-v', 'ON_ERROR_STOP=1', databaseUrl], { input, stdio: 'pipe' });
}

test('a dump is marked as restored each time that it is loaded, and a restart or a vacuum is not', async () => {
  const [original, elsewhere] = [await withGame(), await newDatabase()];
  const dump = dumpOf(original);
  await query(original.databaseUrl, 'VACUUM (FULL, FREEZE)');
  expect(await run(original)).toEqual({ game: 0 });
  for (const target of [elsewhere, elsewhere, original]) {
    load(dump, target);
    expect([await run(target), await run(target)]).toEqual([{ game: 1 }, { game: 0 }]);
  }
});

test('a database made from another as its template is marked', async () => {
  const original = await withGame();
  const name = new URL(original.databaseUrl).pathname.slice(1);
  await administer(`CREATE DATABASE ${name}_copy TEMPLATE ${name}`);
  expect(await run({ ...original, databaseUrl: `${original.databaseUrl}_copy` })).toEqual({ game: 1 });
});

test('a database of 0.1.0 is read without an upgrade, and is marked only if it comes from a dump', async () => {
  const [original, elsewhere] = [await withGame(), await newDatabase()];
  await query(original.databaseUrl, BACK_TO_0_1_0);
  const reader = await openExisting(original, 'read');
  expect(await new GameAdmin(reader).list().finally(() => reader.destroy())).toMatchObject([{ revision: 2 }]);
  expect(await query(original.databaseUrl, 'SELECT name FROM kysely_migration')).toHaveLength(5);

  await expect(openExisting(elsewhere, 'read')).rejects.toThrow('No games are kept');
  load(dumpOf(original), elsewhere);
  expect([await run(original), await run(elsewhere)]).toEqual([{ game: 0 }, { game: 1 }]);
});

async function behindPgBouncer(options: DatabaseOptions, mode: string): Promise<DatabaseOptions> {
  const [url, folder, port] = [new URL(options.databaseUrl), newFolder(), await freePort()];
  const settings = `[databases]
* = host=127.0.0.1 port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
server_round_robin = 1
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  chmodSync(folder, 0o755);
  // PgBouncer refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const bouncer = new Program(findProgram('pgbouncer'), [...user, join(folder, 'pgbouncer.ini')]);
  onTestFinished(async () => void (await bouncer.stop()));
  await bouncer.prints('process up');
  url.port = `${port}`;
  return { ...options, databaseUrl: url.href };
}

describe.each(['session', 'transaction'])('behind PgBouncer, pooling by %s', (mode) => {
  test('servers start together, leave no lock behind, and keep the limit on an idle transaction', async () => {
    const direct = await newDatabase();
    const pooled = await behindPgBouncer(direct, mode);
    const [db] = await Promise.all([1, 2, 3].map(() => openForTest(pooled)));
    await addGame(db, 'game');
    expect(await run(direct)).toEqual({ game: 0 });
    const locks = `SELECT FROM pg_locks JOIN pg_database ON oid = database
      WHERE locktype = 'advisory' AND datname = current_database()`;
    expect(await query(direct.databaseUrl, locks)).toEqual([]);

    const show = sql`show idle_in_transaction_session_timeout`;
    const { rows } = await db.transaction().execute((transaction) => show.execute(transaction));
    expect(rows).toEqual([{ idle_in_transaction_session_timeout: '5s' }]);
  });
});
