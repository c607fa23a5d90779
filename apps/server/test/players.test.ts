import { pino } from 'pino';
import { expect, test } from 'vitest';
import { DAY_MS } from '../src/operator/game-admin.ts';
import { addDevice, checkFirstSaves, deviceIdOf, linkSecret, sameBrowser } from './testing/devices.ts';
import { crew, keysIn, save } from './testing/library.ts';
import { enter, gameBetween, opens, rematchAfter } from './testing/own-games.ts';
import { textIn } from './testing/stores.ts';
import { invite } from './testing/stories.ts';
import { Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

test('a script is given a key, which it sends as a bearer', async () => {
  const { url } = await Venue.open();
  const made = await new Visitor(url, {}).call('players', { name: ' Ada ' });
  expect(made).toMatchObject({ status: 201, body: { id: expect.any(String), secret: expect.any(String) } });
  expect(made.headers.getSetCookie()).toEqual([]);
  const script = new Visitor(url, { authorization: `Bearer ${made.body.secret}` });
  expect(await script.ok('me')).toMatchObject({ id: made.body.id, name: 'Ada' });
  expect((await fetch(`${url}api/players`, { method: 'POST' })).status).toBe(201);

  for (const headers of [{}, { authorization: 'Bearer wrong' }]) {
    expect((await new Visitor(url, headers).call('me')).status).toBe(401);
    expect((await new Visitor(url, headers).call('me', { name: 'Eve' })).status).toBe(401);
  }
});

test('a browser is given a player by its first save, and none for looking', async () => {
  const venue = await Venue.open();
  const browser = new Visitor(venue.url);
  for (const page of ['', 'me', 'watch/abc', 'overlay/abc', 'api/games'])
    await browser.fetch(venue.url + page);
  expect(await browser.ok('whoami')).toEqual({ player: null });
  expect([browser.cookies.size, venue.sql('SELECT * FROM players')]).toEqual([0, []]);

  const { headers, body } = await browser.call('me', { name: 'Ada' });
  expect(headers.getSetCookie()).toEqual([
    expect.stringMatching(
      /^sandtable-\w+=\w{32}; Max-Age=34560000; Path=\/; Expires=[^;]+; HttpOnly; SameSite=Strict$/,
    ),
  ]);
  expect(await browser.ok('me', { name: 'Ada L' })).toEqual({ ...body, name: 'Ada L' });
  expect((await browser.ok('whoami')).player).toEqual({ ...body, name: 'Ada L' });
});

test('a page on https gets a secure cookie, and believes no other', async () => {
  const venue = await Venue.open({ publicUrl: new URL('https://table.example/') });
  const secure = new Visitor(venue.url, { origin: 'https://table.example' });
  const [cookie] = (await secure.call('me', {})).headers.getSetCookie();
  expect(cookie).toMatch(/^__Host-sandtable-.*; Path=\/;.*; HttpOnly; Secure; SameSite=Strict$/);
  expect((await secure.call('me')).status).toBe(200);

  const plain = await Visitor.player(venue.url);
  expect((await plain.call('me', undefined, { headers: secure.headers })).status).toBe(401);
});

test('under a prefix, the cookie goes to no other path', async () => {
  const { url } = await Venue.open({ prefix: '/table' });
  expect((await new Visitor(url).call('me', {})).headers.getSetCookie()[0]).toContain('; Path=/table/;');
});

test('a cookie is renewed as it is used, but not by every request', async () => {
  const venue = await Venue.open();
  const ada = await Visitor.player(venue.url);
  const [[name, key]] = ada.cookies;
  expect((await ada.call('me')).headers.getSetCookie()).toEqual([]);
  venue.sql('UPDATE devices SET used_at = used_at - 3600000');
  const before = Date.now();
  expect((await ada.call('me')).headers.getSetCookie()[0]).toContain(`${name}=${key}; Max-Age=34560000`);
  expect((await ada.ok('me/devices'))[0].usedAt).toBeGreaterThanOrEqual(before);
});

test('another server of the same host, or one on the wrong folder, costs nobody their player', async () => {
  const [right, wrong] = [await Venue.open(), await Venue.open()];
  const ada = await Visitor.player(right.url, 'Ada');
  const there = sameBrowser(ada, wrong.url);
  expect(await there.ok('whoami')).toEqual({ player: null });
  const { id } = await there.ok('me', { name: 'Other' });
  expect([(await ada.ok('me')).name, (await there.ok('me')).name]).toEqual(['Ada', 'Other']);
  await there.ok('me/delete', { id });
  expect([ada.cookies.size, (await ada.ok('me')).name]).toEqual([1, 'Ada']);
});

test('dead cookies do not pile up', async () => {
  const browser = new Visitor((await Venue.open()).url);
  for (let count = 10; count < 40; count += 1) browser.cookies.set(`sandtable-000000${count}`, 'dead');
  browser.cookies.set('theirs', 'kept');
  await browser.ok('me', {});
  expect([...browser.cookies.keys()].slice(0, 1)).toEqual(['sandtable-00000021']);
  expect([browser.cookies.size, browser.cookies.get('theirs')]).toEqual([21, 'kept']);
});

test('tabs that save for the first time at once end with one player, which has all of their work', async () => {
  const venue = await Venue.open();
  const browser = await checkFirstSaves([venue.url, venue.url, venue.url]);
  const { id } = await browser.ok('me');
  expect(venue.sql('SELECT id FROM players')).toEqual([{ id }]);

  // A request may have left with any one of the keys.
  const singles = [...browser.cookies].map((cookie) =>
    Object.assign(new Visitor(venue.url), { cookies: new Map([cookie]) }),
  );
  for (const single of singles) expect((await single.ok('me')).id).toBe(id);
  await (await addDevice(browser)).ok(`me/devices/${await deviceIdOf(browser)}/remove`, {});
  for (const single of singles) expect((await single.call('me')).status).toBe(401);
});

test('keys that were given at different times are never merged', async () => {
  const venue = await Venue.open();
  const old = await Visitor.player(venue.url);
  venue.sql('UPDATE devices SET added_at = added_at - 3600000');
  for (const cookie of (await Visitor.player(venue.url)).cookies) old.cookies.set(...cookie);
  expect((await old.ok('me')).id).toBe(old.id);
  expect(venue.sql('SELECT id FROM players')).toHaveLength(2);
});

test('at its limit an address is refused a save, and can still play', async () => {
  const venue = await Venue.open({ limits: { playersInAnHour: 2 } });
  const [ada] = [await Visitor.player(venue.url), await Visitor.script(venue.url)];
  const late = new Visitor(venue.url);
  const refusal = { status: 429, body: { error: expect.stringContaining('has made 2 players in an hour') } };
  expect(await save(late, 'force/a', crew())).toMatchObject(refusal);
  expect(await late.call('players', {})).toMatchObject(refusal);
  expect((await save(ada, 'force/a', crew())).status).toBe(200);

  late.use();
  await venue.startGame();
  expect(late.cookies.size).toBe(0);
  const neighbour = { headers: { 'x-forwarded-for': '192.0.2.7' } };
  expect((await late.call('me', {}, neighbour)).status).toBe(200);
});

test('housekeeping clears only those who have nothing and have not returned', async () => {
  const venue = await Venue.open();
  const [, owner, returned, lately] = await Promise.all(
    ['Gone', 'Owner', 'Returned', 'Lately'].map((name) => Visitor.player(venue.url, name)),
  );
  await save(owner, 'force/a', crew());
  venue.sql(`UPDATE devices SET used_at = used_at - ${DAY_MS} * iif(player = '${lately.id}', 29, 31)`);
  await returned.ok('whoami');
  await venue.stop();
  await venue.start();
  const names = venue.sql('SELECT name FROM players ORDER BY name').map(({ name }) => name);
  expect(names).toEqual(['Lately', 'Owner', 'Returned']);
  expect(textIn(venue.folder)).not.toContain('Gone');
});

test('a download has all that a player has, and a deletion leaves none of it', async () => {
  const venue = await Venue.open();
  const [ada, bob] = [await Visitor.player(venue.url, 'Ada'), await Visitor.player(venue.url, 'Bob')];
  for (const key of ['a', 'b']) await save(ada, `force/${key}`, crew(key));
  await save(bob, 'force/a', crew());
  const [phone, secret] = [await addDevice(ada), await linkSecret(ada, 'recovery')];

  const { headers, body } = await ada.call('me/download');
  expect(headers.get('content-disposition')).toBe('attachment; filename=sandtable-player.json');
  expect(body).toMatchObject({ id: ada.id, name: 'Ada', devices: [{}, {}] });
  expect(body.library).toMatchObject([{ contents: crew('a') }, { contents: crew('b') }]);

  expect((await ada.call('me/delete', {})).status).toBe(400);
  expect((await ada.call('me/delete', { id: bob.id })).status).toBe(409);
  await ada.ok('me/delete', { id: ada.id });
  expect([ada.cookies.size, (await phone.call('me')).status]).toEqual([0, 401]);
  expect((await phone.call('links/use', { secret })).status).toBe(404);
  expect(await keysIn(bob)).toEqual(['a']);
  for (const { name } of venue.sql(`SELECT name FROM sqlite_schema WHERE type = 'table'`))
    expect(JSON.stringify(venue.sql(`SELECT * FROM ${name}`)), name).not.toContain(ada.id);
});

test('a deleted player’s games stay for their opponent, without their name, whether loaded or not', async () => {
  const venue = await Venue.open();
  const [ada, bob] = [await Visitor.player(venue.url), await Visitor.player(venue.url)];
  const stored = await gameBetween(ada, bob, { name: 'Ada Lovelace' });
  await gameBetween(bob, await Visitor.player(venue.url), { name: 'Bob' });
  await venue.stop();
  await venue.start();
  const { id, secrets } = await gameBetween(ada, bob, { name: 'Ada Lovelace' });
  const rematch = await rematchAfter([await enter(ada, id, secrets[0]), await enter(bob, id, secrets[1])]);
  const seen = async (games) =>
    JSON.stringify(
      await Promise.all([...games.map((game) => `games/${game}`), 'me/games'].map((path) => bob.ok(path))),
    );
  expect(await seen([id, rematch])).toContain('Ada Lovelace');

  await ada.ok('me/delete', { id: ada.id });
  expect(await seen([stored.id, id, rematch])).not.toContain('Ada Lovelace');
  expect(await seen([])).toContain('"Bob"');
  expect(JSON.stringify(await bob.ok(`games/${id}/record`))).not.toContain('Ada Lovelace');
  expect(await bob.ok('me/games')).toHaveLength(4);
  expect([await opens(ada, rematch, secrets[0]), await opens(bob, rematch, secrets[1])]).toEqual([
    false,
    true,
  ]);
});

test('no key or link is in the database, the log or a download', async () => {
  const lines = [];
  const venue = await Venue.open({ logger: pino({ level: 'trace' }, { write: (line) => lines.push(line) }) });
  const [ada, script] = [await Visitor.player(venue.url), await Visitor.script(venue.url)];
  const secrets = [
    ...ada.cookies.values(),
    ...(await addDevice(ada)).cookies.values(),
    script.headers.authorization.split(' ')[1],
    await linkSecret(ada, 'device'),
    await linkSecret(ada, 'recovery'),
  ];
  const download = JSON.stringify(await ada.ok('me/download'));
  // A request that fails is logged with its error.
  venue.sql('ALTER TABLE devices RENAME TO gone');
  for (const visitor of [ada, script]) expect((await visitor.call('me')).status).toBe(500);

  const everything = [textIn(venue.folder), ...lines, download].join();
  expect(everything).toContain('A request failed');
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  expect(download).not.toMatch(/[\da-f]{32}/);
});

test('a seat takes its player’s name, unless it is given another', async () => {
  const { url } = await Venue.open();
  const [ada, bob] = [await Visitor.player(url), await Visitor.player(url)];
  await ada.ok('me', { name: 'Ada' });
  await bob.ok('me', { name: 'Bob' });
  for (const [given, names] of [
    [{}, ['Ada', 'Bob']],
    [{ name: '' }, ['', '']],
  ]) {
    const { id, join } = await invite(ada, { scenario: 'sprint', ...given });
    await join(bob, given);
    expect((await ada.ok(`games/${id}`)).match.seats.map(({ name }) => name)).toEqual(names);
  }
});
