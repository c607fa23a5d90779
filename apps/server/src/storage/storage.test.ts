import { askRematch, chooseAudience, concede, join, listedUntil, submit } from '@sandtable/match';
import { PASS, PLANT } from '@sandtable/match/testing';
import { LIMITS } from '@sandtable/protocol';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import {
  accepted,
  context,
  create,
  GUEST_SECRET,
  send,
} from '../../../../packages/match/src/testing/matches.ts';
import { addGame } from '../../test/testing/stores.ts';
import { newDatabase, openForTest } from '../cluster/testing/database.ts';
import { GameAdmin } from '../operator/game-admin.ts';
import { openDatabase, openExisting } from './open.ts';
import { readSeatLinks, replaceLink } from './seat-secrets.ts';
import { Storage } from './storage.ts';

// `npm test` runs these against SQLite, and `npm run test:cluster` against PostgreSQL.

/** Too large for 32 bits, as every real time is. */
const TODAY = 1_800_000_000_000;

async function withGame(plan = {}, time = TODAY) {
  const options = await newDatabase();
  const db = await openForTest(options);
  const storage = new Storage(db);
  const created = create(plan);
  await storage.save(created);
  const { invitation } = created.secrets;
  const begun = accepted(join(created.match, { invitation, secret: GUEST_SECRET }, { ...context, time }));
  await storage.save(begun, created.match);
  return { options, db, storage, begun, match: begun.match, id: begun.match.id };
}

test('a game comes back as it was stored, from a later snapshot and after the database is opened again', async () => {
  const { options, storage, begun, id } = await withGame();
  const revisions = [begun.revision];
  let { match } = begun;
  while (revisions.length < 53) {
    const update = accepted(send(match, match.play.state.awaiting.seat, PASS));
    await storage.save(update, match);
    revisions.push(update.revision);
    match = update.match;
  }
  const reopened = new Storage(await openForTest(options));
  expect(await reopened.load(id)).toEqual({
    match,
    base: match.play,
    revisions: [],
    chat: [],
    isRestored: false,
  });
  expect(await reopened.revisions(id)).toEqual(revisions);
  expect(await reopened.revisions(id, 1, 52)).toEqual(revisions.slice(1, 52));
  expect(await reopened.revisions(id, Number.MAX_SAFE_INTEGER)).toEqual([]);
  expect((await reopened.past(id, 51)).revisions).toEqual(revisions.slice(50));
  expect(await reopened.past(id, 49)).toEqual({ initial: begun.initial.state, revisions });
  expect(await reopened.load('unknown')).toBeUndefined();
});

test('a delayed game comes back with the revisions that have yet to air', async () => {
  const { storage, begun, id } = await withGame({ delaySeconds: 60 }, Date.now() - 62_000);
  let { match } = begun;
  while (match.play.revision < 101) {
    const time = match.play.revision < 99 ? Date.now() - 61_000 : Date.now();
    const { state, revision } = match.play;
    const update = accepted(submit(match, state.awaiting.seat, revision, PASS, { ...context, time }));
    await storage.save(update, match);
    match = update.match;
  }
  const stored = await storage.load(id);
  expect([stored.match, stored.base.revision, stored.revisions.length]).toEqual([match, 99, 2]);
});

test('an archived game reads back the same in every range, and can be added to', async () => {
  const { db, storage, begun, id } = await withGame();
  const revisions = [begun.revision];
  let { match } = begun;
  async function pass(): Promise<void> {
    const update = accepted(send(match, match.play.state.awaiting.seat, PASS));
    await storage.save(update, match);
    revisions.push(update.revision);
    match = update.match;
  }
  while (revisions.length < 53) await pass();
  const before = await storage.load(id);
  await storage.archive(match);
  expect(await storage.load(id)).toEqual(before);
  await pass();
  await storage.archive(match);

  const numbers = async (table) =>
    (await db.selectFrom(table).select('revision').orderBy('revision').execute()).map((row) => row.revision);
  expect([await numbers('revisions'), await numbers('snapshots')]).toEqual([
    [53, 54],
    [0, 53],
  ]);
  expect((await storage.load(id)).match).toEqual(match);
  const bounds = [0, 1, 49, 50, 51, 52, 53, 54, 55];
  for (const after of bounds)
    for (const upTo of bounds)
      expect(await storage.revisions(id, after, upTo)).toEqual(revisions.slice(after, upTo));
});

test('a revision is written once, and nothing else of a refused change is kept', async () => {
  const { storage, match, id } = await withGame();
  const first = accepted(send(match, 0, PASS));
  const second = accepted(send(match, 0, PLANT));
  await storage.save(first, match);
  const lobby = { ...match.lobby, fastForward: true };
  await expect(storage.save({ ...second, match: { ...second.match, lobby } }, match)).rejects.toThrow(
    /unique/i,
  );
  expect((await storage.load(id)).match).toEqual(first.match);
});

test('the last lines of chat come back in order, whatever is in them', async () => {
  const { storage, id } = await withGame();
  const lines = Array.from({ length: LIMITS.chatLines + 2 }, (_, index) => ({
    seat: 0,
    text: `${index} \0 ' 🎲 \ud800`,
    time: TODAY,
  }));
  for (const line of lines) await storage.saveChat(id, line);
  expect((await storage.load(id)).chat).toEqual(lines.slice(2));
});

test('a game is waking while its clock runs, and its rematch is stored with it', async () => {
  const { storage, match, id } = await withGame({ clockMinutes: 1.00001 });
  expect(await storage.waking()).toEqual([id]);
  let now = match;
  for (const decide of [
    () => concede(now, 0, context),
    () => askRematch(now, 0, '', context),
    () => askRematch(now, 1, '', context),
  ]) {
    const update = accepted(decide());
    await storage.save(update, now);
    now = update.match;
  }
  expect(await storage.waking()).toEqual([now.lobby.rematch]);
});

test('a public game is listed until its time is up, even with a fraction in its delay', async () => {
  const { storage, match, id } = await withGame({ delaySeconds: 0.0005 });
  expect(await storage.listed(TODAY)).toEqual([]);
  const update = accepted(chooseAudience(match, { public: true }));
  await storage.save(update, match);
  expect(await storage.listed(TODAY)).toEqual([id]);
  expect(await storage.listed(Math.ceil(listedUntil(update.match)))).toEqual([]);
});

test('a seat’s link is replaced only from the one that it has', async () => {
  const { db } = await withGame();
  const seat = { series: 'series', original_hash: 'first' };
  const linkAfter = async (from, to) => {
    await replaceLink(db, seat, { by: from, from, to, asker: undefined });
    return (await readSeatLinks(db, 'series', [to])).replaced.get('first');
  };
  const links = [await linkAfter('first', 'a'), await linkAfter('first', 'b'), await linkAfter('a', 'c')];
  expect(links).toEqual(['a', 'a', 'c']);
  expect((await readSeatLinks(db, 'another', ['c'])).replaced.size).toBe(0);
});

test('the last sign of life never goes back', async () => {
  const { storage } = await withGame();
  await storage.saveAliveAt(TODAY);
  await storage.saveAliveAt(TODAY - 5);
  expect(await storage.lastAlive()).toBe(TODAY);
});

test('deleting a game deletes all that belongs to it', async () => {
  const { db, storage, match, id } = await withGame();
  await storage.saveChat(id, { seat: 0, text: 'Hello', time: TODAY });
  const ended = accepted(concede(match, 0, context));
  await storage.save(ended, match);
  await storage.archive(ended.match);
  await db.deleteFrom('games').where('id', '=', id).execute();
  for (const table of ['revisions', 'archives', 'snapshots', 'chat'])
    expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
});

test('a store from a newer version is refused, by a server and by the operator’s commands', async () => {
  const { options, db } = await withGame();
  await sql`insert into kysely_migration values ('999-from-the-future', '2099-01-01')`.execute(db);
  const problem = /stored by a newer version of Sandtable.*Run that version/;
  await expect(openDatabase(options)).rejects.toThrow(problem);
  for (const access of ['read', 'edit']) await expect(openExisting(options, access)).rejects.toThrow(problem);
});

test('a series’ replaced seat links are deleted with its last game, and no sooner', async () => {
  const db = await openForTest(await newDatabase());
  const series = { first: 'aa', rematch: 'aa', lobby: 'bb', other: 'cc' };
  for (const [id, hostHash] of Object.entries(series)) await addGame(db, id, { hostHash });
  for (const series of ['aa', 'bb', 'cc'])
    await db.insertInto('seat_links').values({ series, original_hash: 'old', current_hash: 'new' }).execute();
  await db.updateTable('games').set({ created_at: 0 }).where('id', '=', 'lobby').execute();
  const admin = new GameAdmin(db);
  const kept = async () =>
    (await db.selectFrom('seat_links').select('series').execute()).map((row) => row.series).sort();

  await admin.delete('first');
  expect(await kept()).toEqual(['aa', 'bb', 'cc']);
  await admin.delete('rematch');
  expect(await kept()).toEqual(['bb', 'cc']);
  await admin.clearOldLobbies(Date.now());
  expect(await kept()).toEqual(['cc']);
});
