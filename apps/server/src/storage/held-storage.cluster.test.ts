import { chooseAudience, join } from '@sandtable/match';
import { expect, test } from 'vitest';
import { accepted, context, create, GUEST_SECRET } from '../../../../packages/match/src/testing/matches.ts';
import { newDatabase, openForTest, query } from '../cluster/testing/database.ts';
import { HeldStorage } from './held-storage.ts';
import { Leases } from './leases.ts';
import { NotHeld } from './not-held.ts';

const HOUR = 3_600_000;

/** Two servers' storage, with leases that last until the test moves them. */
async function twoServers() {
  const options = await newDatabase();
  const db = await openForTest(options);
  const leases = new Leases(db);
  const doubted: string[] = [];
  const renewAt = (id: string, time: number) =>
    query(options.databaseUrl, 'UPDATE servers SET alive_at = $1 WHERE id = $2', [time, id]);
  const [a, b] = await Promise.all(
    ['a', 'b'].map(async (id) => {
      await leases.begin({ id, address: id });
      await renewAt(id, Date.now() + HOUR);
      return new HeldStorage(db, { id }, () => doubted.push(id));
    }),
  );
  return { a, b, leases, renewAt, doubted };
}

test('servers that start together on an empty database make its tables once', async () => {
  const options = await newDatabase();
  const [db] = await Promise.all(Array.from({ length: 8 }, () => openForTest(options)));
  expect(await db.selectFrom('pulse').selectAll().execute()).toEqual([{ alive_at: 0 }]);
});

test('of two servers that ask for a game at once, one gets it', async () => {
  const { a, b } = await twoServers();
  for (let round = 0; round < 20; round += 1) {
    const created = create();
    await a.save(created);
    const results = await Promise.allSettled([a, b].map((server) => server.take(created.match.id)));
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  }
  expect(await a.take('unknown')).toBe(false);
});

test('only the holder of a live lease can write a revision, the lobby or the chat', async () => {
  const { a, b, leases, renewAt, doubted } = await twoServers();
  const created = create();
  const { match, secrets } = created;
  const writes = (server: HeldStorage) => [
    () => server.saveChat(match.id, { seat: 0, text: 'Hello', time: 0 }),
    () => server.save(accepted(chooseAudience(match, { public: true })), match),
    () => server.save(accepted(join(match, { ...secrets, secret: GUEST_SECRET }, context)), match),
  ];
  async function cannotWrite(server: HeldStorage): Promise<void> {
    for (const write of writes(server)) await expect(write()).rejects.toThrow(NotHeld);
    expect(await a.load(match.id)).toEqual({
      match,
      base: null,
      revisions: [],
      chat: [],
      isRestored: false,
    });
  }
  await a.save(created);
  await a.take(match.id);
  await cannotWrite(b);
  expect(doubted).toEqual(['b', 'b', 'b']);

  await renewAt('a', Date.now() - HOUR);
  await cannotWrite(a);
  expect(await leases.renew('a')).toBe(false);

  await leases.end();
  await b.take(match.id);
  await cannotWrite(a);
  for (const write of writes(b)) await write();
  expect(await a.revisions(match.id)).toHaveLength(1);
});

test('a game is unserved from its holder’s last sign of life, and the other games are not', async () => {
  const { a, b, leases, renewAt } = await twoServers();
  const [lost, kept] = await Promise.all(
    [a, b].map(async (server) => {
      const created = create({ seats: ['random', 'random'] });
      await server.save(created);
      await server.take(created.match.id);
      return { id: created.match.id, outages: await server.serve(created.match.id) };
    }),
  );
  expect(await b.wakingHere()).toEqual([kept.id]);

  const diedAt = Date.now() - HOUR;
  await renewAt('a', diedAt);
  await leases.end();
  expect(await b.wakingHere()).toContain(lost.id);
  await b.take(lost.id);
  expect(await b.serve(lost.id)).toEqual([...lost.outages, { from: diedAt, to: expect.any(Number) }]);
  expect(await b.serve(kept.id)).toEqual(kept.outages);
});
