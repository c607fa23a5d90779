import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import Database from 'libsql';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { fileIn, newFolder } from '../../test/testing/stores.ts';
import { LastWrite } from './last-write.ts';
import { openSqlite } from './sqlite.ts';

const outage = (time: number) => ({ sql: 'insert into outages values (?, 0)', parameters: [time] });
const REFUSED = { sql: 'insert into outages values (null, 0)', parameters: [] };

describe.each([
  ['in its own thread', new URL('writer.js', pathToFileURL(inject('bundle')))],
  ['in this thread', undefined],
])('a group commit %s', (_, script) => {
  async function open() {
    const folder = newFolder();
    const db = await openSqlite(folder, undefined, script);
    const other = new Database(fileIn(folder));
    onTestFinished(async () => {
      other.close();
      await db.destroy();
    });
    return {
      folder,
      db,
      other,
      writeNumber: () => other.prepare('PRAGMA user_version').all()[0].user_version,
      stored: () => other.prepare('SELECT down_at FROM outages').pluck().all(),
      outcomes: async (...writes) =>
        (await Promise.allSettled(writes.map((write) => db.commit(write)))).map(
          ({ value, reason }) => value ?? reason.code,
        ),
    };
  }

  test('stores writes that come together in one transaction, before it answers', async () => {
    const { writeNumber, stored, outcomes } = await open();
    const before = writeNumber();
    expect(await outcomes([outage(1)], [outage(2), outage(3)], [outage(4)])).toEqual([1, 1, 1]);
    expect([stored(), writeNumber()]).toEqual([[1, 2, 3, 4], before + 1]);
  });

  test('stores bytes as they are', async () => {
    const { db, other, outcomes } = await open();
    await sql`create table files (bytes blob)`.execute(db);
    await outcomes([{ sql: 'insert into files values (?)', parameters: [Buffer.from([0, 255, 7])] }]);
    expect(other.prepare('SELECT hex(bytes) FROM files').pluck().all()).toEqual(['00FF07']);
  });

  test('undoes all of a write that is refused, and nothing of the others', async () => {
    const { stored, outcomes } = await open();
    const refused = 'SQLITE_CONSTRAINT_NOTNULL';
    const writes = [[outage(1)], [outage(2), REFUSED], [REFUSED], [outage(3), outage(4)]];
    expect(await outcomes(...writes)).toEqual([1, refused, refused, 1]);
    expect(stored()).toEqual([1, 3, 4]);
  });

  test.each([
    [
      'at its commit',
      'SQLITE_CONSTRAINT_FOREIGNKEY',
      'create table trap (game references games (id) deferrable initially deferred)',
    ],
    ['half way', 'SQLITE_CONSTRAINT_CHECK', 'create table trap (game check (0))'],
  ])('refuses each of its writes if it fails %s', async (_when, code, table) => {
    const { db, stored, outcomes } = await open();
    await sql.raw(table).execute(db);
    const trap = { sql: `insert or rollback into trap values ('unknown')`, parameters: [] };
    expect(await outcomes([outage(1)], [outage(2), trap], [outage(3)])).toEqual([code, code, code]);
    expect(stored()).toEqual([]);
    expect([await outcomes([outage(4)]), stored()]).toEqual([[1], [4]]);
  });

  test('refuses each of its writes while the database is locked', async () => {
    const { other, stored, outcomes } = await open();
    other.exec('BEGIN IMMEDIATE');
    expect(await outcomes([outage(1)], [outage(2)])).toEqual(['SQLITE_BUSY', 'SQLITE_BUSY']);
    other.exec('COMMIT');
    expect([await outcomes([outage(3)]), stored()]).toEqual([[1], [3]]);
  });

  test('is finished by a stop, and counts as the last write', async () => {
    const { folder, db, writeNumber, stored, outcomes } = await open();
    const [answers] = await Promise.all([outcomes([outage(1)]), db.destroy()]);
    expect([answers, stored(), statSync(`${fileIn(folder)}-wal`).size]).toEqual([[1], [1], 0]);
    expect(new LastWrite(folder).isAheadOf(writeNumber() - 1)).toBe(true);
  });
});
