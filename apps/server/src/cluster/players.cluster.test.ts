import { expect, test } from 'vitest';
import {
  addDevice,
  checkFirstSaves,
  checkSingleUse,
  deviceIdOf,
  linkSecret,
  sameBrowser,
} from '../../test/testing/devices.ts';
import { crew, keysIn, save } from '../../test/testing/library.ts';
import { enter, gameBetween, secretOn } from '../../test/testing/own-games.ts';
import { eventually } from '../../test/testing/venue.ts';
import { Visitor } from '../../test/testing/visitor.ts';
import { clearIdlePlayers } from '../players/removal.ts';
import { listPlayers } from '../storage/players.ts';
import { connectPostgres } from '../storage/postgres.ts';
import { Site } from './testing/site.ts';

test('a player is the same at every server, and a removed device is shut out of them all', async () => {
  const { site, a, b } = await Site.withTwoServers();
  const ada = await checkFirstSaves([a.url, b.url, a.url, b.url]);
  await checkSingleUse(ada, [a.url, b.url, a.url, b.url]);

  const bob = await Visitor.player(b.url, 'Bob');
  const { id } = await gameBetween(ada, bob, { scenario: 'trapped', name: 'Ada' });
  const phone = await addDevice(ada, b.url);
  const seated = await enter(phone, id, await secretOn(phone, id));
  await sameBrowser(ada, b.url).ok(`me/devices/${await deviceIdOf(phone)}/remove`, {});
  for (const { url } of [a, b]) expect((await sameBrowser(phone, url).call('me')).status).toBe(401);
  await eventually(() => expect(seated.isOpen()).toBe(false));

  await save(phone, 'force/new', crew());
  await phone.ok('links/use', { secret: await linkSecret(ada, 'recovery'), merge: true });
  expect(await keysIn(ada)).toContain('new');

  await phone.ok('me/delete', { id: (await phone.ok('me/download')).id });
  expect((await ada.call('me')).status).toBe(401);
  expect((await bob.ok(`games/${id}`)).match.seats[0].name).toBe('');

  await Visitor.player(a.url, 'Idle');
  const db = connectPostgres(site.databaseUrl);
  try {
    expect(await clearIdlePlayers(db, Date.now() * 2)).toBe(1);
    expect(await listPlayers(db)).toMatchObject([{ name: 'Bob', devices: 1 }]);
  } finally {
    await db.destroy();
  }
});
