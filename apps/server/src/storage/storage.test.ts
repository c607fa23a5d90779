import { askRematch, chooseAudience, concede, join, listedUntil } from '@sandtable/match';
import { PASS, PLANT } from '@sandtable/match/testing';
import { LIMITS } from '@sandtable/protocol';
import { expect, test } from 'vitest';
import {
  accepted,
  context,
  create,
  GUEST_SECRET,
  send,
} from '../../../../packages/match/src/testing/matches.ts';
import { newDatabase, openForTest } from '../cluster/testing/database.ts';
import { Storage } from './storage.ts';

// `npm test` runs these against SQLite, and `npm run test:cluster` against PostgreSQL.

/** Too large for 32 bits, as every real time is. */
const TODAY = 1_800_000_000_000;

async function withGame(plan = {}) {
  const options = await newDatabase();
  const db = await openForTest(options);
  const storage = new Storage(db);
  const created = create(plan);
  await storage.save(created);
  const { invitation } = created.secrets;
  const begun = accepted(
    join(created.match, { invitation, secret: GUEST_SECRET }, { ...context, time: TODAY }),
  );
  await storage.save(begun, created.match);
  return { options, db, storage, begun, match: begun.match, id: begun.match.id, host: created.secrets.host };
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
  expect(await reopened.load(id)).toEqual({ match, initial: begun.initial, revisions, chat: [] });
  expect((await reopened.past(id, 50, 52)).revisions).toEqual(revisions.slice(50, 52));
  expect((await reopened.past(id, Number.MAX_SAFE_INTEGER)).revisions).toEqual([]);
  expect(await reopened.load('unknown')).toBeUndefined();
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
  const { storage, match, id, host } = await withGame({ delaySeconds: 0.0005 });
  expect(await storage.listed(TODAY)).toEqual([]);
  const update = accepted(chooseAudience(match, host, { public: true }));
  await storage.save(update, match);
  expect(await storage.listed(TODAY)).toEqual([id]);
  expect(await storage.listed(Math.ceil(listedUntil(update.match)))).toEqual([]);
});

test('an outage runs from the last sign of life', async () => {
  const { storage } = await withGame();
  await storage.showLife(TODAY);
  expect(await storage.comeUp(TODAY + 5)).toEqual([{ from: TODAY, to: TODAY + 5 }]);
});

test('deleting a game deletes all that belongs to it', async () => {
  const { db, storage, id } = await withGame();
  await storage.saveChat(id, { seat: 0, text: 'Hello', time: TODAY });
  await db.deleteFrom('games').where('id', '=', id).execute();
  for (const table of ['revisions', 'snapshots', 'chat'])
    expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
});
