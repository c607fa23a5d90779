import { PASS } from '@sandtable/match/testing';
import { expect, test } from 'vitest';
import { correspondents, hasHad } from '../../test/testing/correspondents.ts';
import { eventually } from '../../test/testing/venue.ts';
import { Visitor } from '../../test/testing/visitor.ts';
import { newDatabase, query } from './testing/database.ts';
import { Site } from './testing/site.ts';

const HOUR_MS = 3_600_000;

// Only a server in this process can be given the stand-in, so these follow one another, each with a lease of its own.
test('the next server sends a sleeping game’s reminder but not its last notice, and charges for no outage', async () => {
  const { databaseUrl } = await newDatabase();
  const { venue, bob, start } = await correspondents({ databaseUrl });
  const sql = (statement: string) => query(databaseUrl, statement, []);
  const hoursUntilDue = async () =>
    Math.round(((await sql('SELECT due_at FROM games'))[0].due_at - Date.now()) / HOUR_MS);
  async function handOver(hours: number, hoursDown: number): Promise<void> {
    await venue.stop();
    await sql(`UPDATE revisions SET time = time - ${hours * HOUR_MS}`);
    await sql(`UPDATE games SET due_at = 0, unserved_since = unserved_since - ${hours * HOUR_MS}`);
    await sql(`UPDATE pulse SET alive_at = alive_at - ${hoursDown * HOUR_MS}`);
    await venue.start();
  }
  const host = await (await start({ clockDays: 1 })).sit(0);
  await host.player.command(PASS);
  host.close();
  await hasHad(bob.inbox, 'Your move');

  await handOver(10, 4);
  await eventually(async () => expect(await hoursUntilDue()).toBe(12));
  await handOver(13, 0);
  await hasHad(bob.inbox, 'Your move', 'Your time is running out');
  await eventually(async () => expect(await hoursUntilDue()).toBe(5));
});

test('two servers agree on one push key, and when one is killed the other ends its sleeping game on time', async () => {
  const { site, a, b } = await Site.withTwoServers();
  const [first, second] = await Promise.all([a, b].map(({ url }) => new Visitor(url).ok('notices/key', {})));
  expect(first.key).toHaveLength(87);
  expect(second.key).toBe(first.key);

  const script = new Visitor(a.url, {});
  const { id, links } = await script.ok('games', { scenario: 'trapped', clockDays: 2 / 86_400 });
  await script.ok(`games/${id}/join`, { invitation: new URL(links.invite).hash.slice(1) });
  await a.program.stop();
  await eventually(async () =>
    expect(await site.sql('SELECT due_at FROM games')).toEqual([{ due_at: null }]),
  );
  expect(await site.holderOf(id)).toBe(b.url);
  expect((await new Visitor(b.url, {}).ok(`games/${id}`)).status).toBe('finished');
});
