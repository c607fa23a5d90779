import { LIMITS } from '@sandtable/protocol';
import { expect, test } from 'vitest';
import { browserLabel } from '../src/players/devices.ts';
import { addDevice, checkSingleUse, deviceIdOf, linkSecret } from './testing/devices.ts';
import { crew, keysIn, save } from './testing/library.ts';
import { enter, gameBetween, opens, secretOn } from './testing/own-games.ts';
import { eventually, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';

async function withAda(options = {}) {
  const venue = await Venue.open(options);
  const ada = await Visitor.player(venue.url, 'Ada');
  await save(ada, 'force/a', crew());
  return { venue, url: venue.url, ada };
}

test.each([
  [IPHONE, 'Safari on iOS'],
  ['Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0', 'Firefox on Linux'],
  ['Your own phone/1.0 trust me', 'A browser'],
  [undefined, 'A browser'],
])('%s is labelled %s', (userAgent, label) => {
  expect(browserLabel(userAgent)).toBe(label);
});

test('a device joins by a link, which looking at does not use up, and is shut out once it is removed', async () => {
  const { url, ada } = await withAda();
  const { link } = await ada.ok('me/device-link', {});
  const [page, secret] = link.split('#');
  const phone = new Visitor(url, { ...ada.headers, 'user-agent': IPHONE });
  expect([page, (await phone.fetch(link)).status]).toEqual([`${url}link`, 200]);
  const check = { kind: 'device', name: 'Ada', madeOn: 'A browser' };
  expect(await phone.ok('links/check', { secret })).toEqual({ ...check, effect: 'join' });
  expect(await ada.ok('links/check', { secret })).toEqual({ ...check, effect: 'none' });
  await ada.ok('links/use', { secret });
  expect(phone.cookies.size).toBe(0);

  expect(await phone.ok('links/use', { secret })).toEqual({ id: ada.id });
  expect([(await phone.ok('me')).name, await keysIn(phone)]).toEqual(['Ada', ['a']]);
  const devices = await ada.ok('me/devices');
  expect(devices).toMatchObject([{ label: 'Safari on iOS', isThis: false }, { isThis: true }]);

  const phonesLink = await linkSecret(phone, 'device');
  await ada.ok(`me/devices/${devices[0].id}/remove`, {});
  expect((await phone.call('me/library/force/a')).status).toBe(401);
  expect((await phone.call('links/use', { secret: phonesLink })).status).toBe(404);
  expect(await keysIn(ada)).toEqual(['a']);
});

test('a removed device loses its place at the table, and the others keep theirs', async () => {
  const { url, ada } = await withAda();
  const [phone, { id, secrets }] = [await addDevice(ada), await gameBetween(ada, await Visitor.player(url))];
  const secret = await secretOn(phone, id);
  const [onPhone, atHome] = [await enter(phone, id, secret), await enter(ada, id, secrets[0])];
  await ada.ok(`me/devices/${await deviceIdOf(phone)}/remove`, {});
  expect([await opens(phone, id, secret), await opens(ada, id, secrets[0])]).toEqual([false, true]);
  await eventually(() => expect([onPhone.isOpen(), atHome.isOpen()]).toEqual([false, true]));
});

test('a device link works once, until it expires or is replaced', async () => {
  const { venue, url, ada } = await withAda();
  await checkSingleUse(ada, [url, url, url]);
  const statusOf = async (secret) => (await new Visitor(url).call('links/check', { secret })).status;
  const [replaced, secret] = [await linkSecret(ada, 'device'), await linkSecret(ada, 'device')];
  expect(await statusOf(replaced)).toBe(404);
  venue.sql('UPDATE devices SET link_expires_at = link_expires_at - 5 * 60000');
  expect(await statusOf(secret)).toBe(200);
  venue.sql('UPDATE devices SET link_expires_at = link_expires_at - 5 * 60000');
  expect(await statusOf(secret)).toBe(404);
});

test('a browser with things of its own is merged only when it agrees, and nothing is lost', async () => {
  const { venue, url, ada } = await withAda();
  const phone = await Visitor.player(url, 'Phone');
  for (const key of ['a', 'b']) await save(phone, `force/${key}`, crew(`Phone’s ${key}`));
  const [tablet, oldRecovery] = [await addDevice(phone), await linkSecret(phone, 'recovery')];
  const secret = await linkSecret(ada, 'device');
  expect((await phone.ok('links/check', { secret })).effect).toBe('merge');
  expect((await phone.call('links/use', { secret })).status).toBe(409);
  expect(await keysIn(ada)).toEqual(['a']);

  await phone.ok('links/use', { secret, merge: true });
  for (const device of [ada, phone, tablet]) {
    const { id, name, library } = await device.ok('me/download');
    const crews = library.map(({ contents }) => contents.draft.name).toSorted();
    expect([id, name, crews]).toEqual([ada.id, 'Ada', ['Drovers', 'Phone’s a', 'Phone’s b']]);
  }
  expect(venue.sql('SELECT id FROM players')).toEqual([{ id: ada.id }]);
  expect((await phone.call('links/check', { secret: oldRecovery })).status).toBe(404);
});

test('a merge that fails part of the way changes neither player', async () => {
  const { venue, url, ada } = await withAda();
  const phone = await Visitor.player(url);
  await save(phone, 'force/b', crew());
  venue.sql(`CREATE TRIGGER fault BEFORE DELETE ON players BEGIN SELECT raise(ABORT, 'fault'); END`);
  const secret = await linkSecret(ada, 'recovery');
  expect((await phone.call('links/use', { secret, merge: true })).status).toBe(500);
  expect([await keysIn(ada), await keysIn(phone)]).toEqual([['a'], ['b']]);
});

test('a player who has only a name is merged unasked, and gives it to one who has none', async () => {
  const { url } = await Venue.open();
  const [nameless, phone] = [await Visitor.player(url), await Visitor.player(url, 'Ada')];
  await phone.ok('links/use', { secret: await linkSecret(nameless, 'device') });
  expect(await phone.ok('me')).toMatchObject({ id: nameless.id, name: 'Ada' });
});

test('a recovery link works with no device left, again and again, until it is replaced', async () => {
  const { url, ada } = await withAda();
  expect(await ada.ok('me')).toMatchObject({ hasSomethingToLose: true, recoveryLinkMadeAt: null });
  const secret = await linkSecret(ada, 'recovery');
  await ada.ok(`me/devices/${await deviceIdOf(ada)}/remove`, {});
  expect(ada.cookies.size).toBe(0);

  await ada.ok('links/use', { secret });
  expect(await ada.ok('me')).toMatchObject({ id: ada.id, recoveryLinkMadeAt: expect.any(Number) });
  const given = await new Visitor(url, {}).ok('links/use', { secret });
  expect(await keysIn(new Visitor(url, { authorization: `Bearer ${given.secret}` }))).toEqual(['a']);

  await linkSecret(ada, 'recovery');
  expect((await new Visitor(url).call('links/use', { secret })).status).toBe(404);
});

test('at the limit on devices a device link is refused, and a recovery link removes the least used', async () => {
  const { url, ada } = await withAda();
  const recovery = await linkSecret(ada, 'recovery');
  const others = [];
  while (others.length < LIMITS.devices - 2) others.push(await addDevice(ada));
  const early = await linkSecret(others[0], 'device');
  await addDevice(ada);
  const refusal = { status: 409, body: { error: 'A player can have 20 devices. Remove one first.' } };
  expect(await ada.call('me/device-link', {})).toMatchObject(refusal);
  const late = new Visitor(url);
  expect(await late.call('links/use', { secret: early })).toMatchObject(refusal);

  await late.ok('links/use', { secret: recovery });
  expect(await late.ok('me/devices')).toHaveLength(LIMITS.devices);
  expect((await ada.call('me')).status).toBe(401);
});

test('an address that guesses at links is stopped, and good links do not count', async () => {
  const { url, ada } = await withAda({ limits: { wrongLinksInAnHour: 3 } });
  const [secret, guesser] = [await linkSecret(ada, 'recovery'), new Visitor(url)];
  for (let count = 0; count < 5; count += 1) await guesser.ok('links/check', { secret });
  const guesses = await Promise.all(
    [...'abcde'].map((guess) => guesser.call('links/use', { secret: guess })),
  );
  expect(guesses.map(({ status }) => status).toSorted()).toEqual([404, 404, 404, 429, 429]);
  expect((await guesser.call('links/use', { secret })).status).toBe(429);
});
