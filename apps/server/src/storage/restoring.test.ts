import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { abandon, addGame, fileIn, flagsIn, newFolder, oldFolder } from '../../test/testing/stores.ts';
import { GameAdmin } from '../operator/game-admin.ts';
import { copyToFolder } from './copy.ts';
import { editSqlite, openSqlite, readSqlite } from './sqlite.ts';

type Ending = 'stop' | 'kill';

/** One run of a server, which gives restored games their dice and adds a game. Returns the flags that it found. */
async function run(folder: string, game?: string, ending: Ending = 'stop') {
  const db = await openSqlite(folder);
  const flags = await flagsIn(db);
  await db.updateTable('games').set({ restored: 0 }).execute();
  if (game) await addGame(db, game);
  if (ending === 'stop') await db.destroy();
  abandon(folder);
  return flags;
}

async function backUp(folder: string): Promise<string> {
  const target = join(newFolder(), 'backup');
  const db = await readSqlite(folder);
  await copyToFolder(db, target).finally(() => db.destroy());
  abandon(folder);
  return target;
}

function copyOf(folder: string): string {
  const copy = newFolder();
  cpSync(folder, copy, { recursive: true, preserveTimestamps: true });
  return copy;
}

function putFileBack(copy: string, folder: string): void {
  cpSync(fileIn(copy), fileIn(folder), { preserveTimestamps: true });
}

const WAYS = {
  'a backup’s file': { save: backUp, restore: putFileBack },
  'a plain copy of the file': { save: copyOf, restore: putFileBack },
  'the folder, over the live one': {
    save: copyOf,
    restore: (copy, folder) => cpSync(copy, folder, { recursive: true, preserveTimestamps: true }),
  },
  'the folder, in place of the live one': {
    save: copyOf,
    restore(copy, folder) {
      rmSync(folder, { recursive: true });
      renameSync(copy, folder);
    },
  },
};

describe.each<Ending>(['stop', 'kill'])('after a %s', (ending) => {
  test.each(Object.keys(WAYS))('%s comes back as it was, marked as restored once', async (way) => {
    const folder = newFolder();
    await run(folder, 'early');
    const copy = await WAYS[way].save(folder);
    await run(folder, 'late', ending);
    await WAYS[way].restore(copy, folder);

    const reader = await readSqlite(folder);
    expect(await flagsIn(reader).finally(() => reader.destroy())).toEqual({ early: 0 });
    abandon(folder);
    expect(await run(folder, 'next', ending)).toEqual({ early: 1 });
    expect(await run(folder)).toEqual({ early: 0, next: 0 });
  });

  test('a restart is no restore, even with the folder moved, its modes changed, or a backup made', async () => {
    const parent = newFolder();
    const [folder, moved] = [join(parent, 'data'), join(parent, 'moved')];
    await run(folder, 'first', ending);
    expect(await run(folder, 'second', ending)).toEqual({ first: 0 });
    await backUp(folder);
    renameSync(folder, moved);
    for (const name of readdirSync(moved, { recursive: true })) chmodSync(join(moved, name), 0o770);
    expect(await run(moved)).toEqual({ first: 0, second: 0 });
  });
});

test('after a clean stop the one file has every game', async () => {
  const [folder, elsewhere] = [newFolder(), newFolder()];
  await run(folder, 'only');
  putFileBack(folder, elsewhere);
  expect(await run(elsewhere)).toEqual({ only: 1 });
});

test('a backup is marked wherever and however often it is restored', async () => {
  const folder = newFolder();
  await run(folder, 'game');
  const backup = await backUp(folder);
  for (const _ of ['once', 'twice']) {
    putFileBack(backup, folder);
    expect(await run(folder)).toEqual({ game: 1 });
  }
  expect(await run(backup)).toEqual({ game: 1 });
  expect(await run(backup)).toEqual({ game: 0 });
});

test('a copy that has been served elsewhere does not take the log of the original, which is kept', async () => {
  const folder = newFolder();
  await run(folder, 'shared');
  const copy = copyOf(folder);
  await run(copy, 'theirs');
  const db = await openSqlite(folder);
  for (let game = 0; game < 20; game += 1) await addGame(db, `ours-${game}`);
  abandon(folder);
  putFileBack(copy, folder);
  expect(await run(folder)).toEqual({ shared: 1, theirs: 1 });
  expect(readdirSync(folder)).toContainEqual(expect.stringMatching(/^sandtable.db-wal.stale-/));
});

test('a folder copied while it is served keeps its log, and is marked when put back after a kill', async () => {
  const folder = newFolder();
  const db = await openSqlite(folder);
  await addGame(db, 'early');
  const copy = copyOf(folder);
  await addGame(db, 'late');
  const { rows } = await sql`PRAGMA user_version`.execute(db);
  const marker = join(folder, 'last-write', `${rows[0].user_version}`);
  await vi.waitUntil(() => existsSync(marker), { timeout: 60_000, interval: 5 });
  abandon(folder);
  for (const suffix of ['', '-wal']) cpSync(fileIn(copy) + suffix, fileIn(folder) + suffix);
  expect(await run(folder)).toEqual({ early: 1 });
});

test('deleting games from a restored file does not hide that it was restored', async () => {
  const folder = newFolder();
  const db = await openSqlite(folder);
  const doomed = Array.from({ length: 10 }, (_, game) => `doomed-${game}`);
  for (const id of ['kept', ...doomed]) await addGame(db, id);
  await db.destroy();
  const copy = copyOf(folder);
  await run(folder, 'late');
  putFileBack(copy, folder);
  const editor = await editSqlite(folder);
  for (const id of doomed) await new GameAdmin(editor).delete(id);
  await editor.destroy();
  expect(await run(folder)).toEqual({ kept: 1 });
});

test('an upgrade from 0.1.0 is no restore, but going back to its file or its backup is', async () => {
  const folder = oldFolder();
  const [copy, backup] = [copyOf(folder), await backUp(folder)];
  // As a crash in an earlier attempt would leave it.
  mkdirSync(join(folder, 'last-write'));
  writeFileSync(join(folder, 'last-write/new'), '');
  expect(Object.values(await run(folder, 'late', 'kill'))).toEqual([0]);
  putFileBack(copy, folder);
  expect(Object.values(await run(folder))).toEqual([1]);
  expect(Object.values(await run(backup))).toEqual([1]);
});
