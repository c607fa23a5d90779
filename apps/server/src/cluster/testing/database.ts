import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';
import { type DatabaseOptions, openDatabase } from '../../storage/open.ts';

/** Runs SQL behind the servers' backs. */
export async function query(url: string, statement: string, values: unknown[] = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement, values)).rows;
  } finally {
    await client.end();
  }
}

export function administer(statement: string) {
  return query(`${inject('postgres')}/postgres`, statement);
}

/** An empty database: in PostgreSQL under `test:cluster`, and otherwise in SQLite. */
export async function newDatabase(): Promise<DatabaseOptions> {
  const dataDir = mkdtempSync(join(tmpdir(), 'sandtable-test-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  if (!inject('postgres')) return { dataDir };
  const name = `test_${randomUUID().slice(0, 8)}`;
  await administer(`CREATE DATABASE ${name}`);
  return { dataDir, databaseUrl: `${inject('postgres')}/${name}` };
}

/** It is closed when the test ends. */
export async function openForTest(options: DatabaseOptions) {
  const db = await openDatabase(options);
  onTestFinished(() => db.destroy());
  return db;
}
