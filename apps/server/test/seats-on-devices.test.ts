import { PLANT } from '@sandtable/match/testing';
import { expect, test } from 'vitest';
import { commitmentFor, commitmentToCheck } from '../../web/src/storage/dice-commitments.ts';
import { otherSecret, rememberSeat, secretsFor } from '../../web/src/storage/seats.ts';
import { createGame, getRecord } from '../../web/src/transport/api.ts';
import { fetchOwnSecrets, findSecret } from '../../web/src/transport/own-secrets.ts';
import { removePlayer } from '../src/players/removal.ts';
import { openExisting } from '../src/storage/open.ts';
import { openNewBrowser } from './testing/browser.ts';
import { addDevice } from './testing/devices.ts';
import {
  claimed,
  enter,
  gameBetween,
  hostGame,
  opens,
  rematchAfter,
  removeDevice,
  secretOn,
} from './testing/own-games.ts';
import { eventually, inStep, secretIn, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const PLANTING = { type: 'command', command: PLANT };

/** Ann began a game against Bob on her laptop, and has opened it on her phone. */
async function annOnTwoDevices() {
  const venue = await Venue.open();
  const [laptop, bob] = [await Visitor.player(venue.url), await Visitor.player(venue.url)];
  const { id, secrets } = await gameBetween(laptop, bob);
  const phone = await addDevice(laptop);
  return { venue, laptop, phone, bob, id, secrets, onPhone: await secretOn(phone, id) };
}

const eachOpens = (visitor, id, secrets) => Promise.all(secrets.map((secret) => opens(visitor, id, secret)));

test('a removed device is put out of a game and its rematches at once, and the others play on', async () => {
  const { venue, laptop, phone, bob, id, secrets, onPhone } = await annOnTwoDevices();
  const rematch = await rematchAfter([await enter(phone, id, onPhone), await enter(bob, id, secrets[1])]);
  const [lost, kept] = [await enter(laptop, rematch, secrets[0]), await enter(phone, rematch, onPhone)];
  const second = await secretOn(laptop, rematch);

  await removeDevice(phone, laptop);
  await eventually(() => expect(lost.isOpen()).toBe(false));
  expect(await kept.ask({ type: 'chat', text: 'Still here' })).toEqual({});
  await venue.stop();
  await venue.start();
  for (const game of [id, rematch]) {
    const all = [secrets[0], second, onPhone, secrets[1]];
    expect(await eachOpens(bob, game, all)).toEqual([false, false, true, true]);
  }
  expect([await secretOn(laptop, id), await claimed(laptop, id, secrets[0])]).toEqual([undefined, 'refused']);
  await phone.ok(`games/${id}/audience`, { secret: onPhone, chat: false });
});

test('removing a device leaves alone a link that it never had, and ends one that it made', async () => {
  const { laptop, phone, bob, id, secrets, onPhone } = await annOnTwoDevices();
  await removeDevice(laptop, phone);
  expect(await eachOpens(bob, id, [secrets[0], onPhone])).toEqual([true, false]);

  const tablet = await addDevice(laptop);
  const { links } = await tablet.ok(`games/${id}/seat-link`, { secret: await secretOn(tablet, id) });
  await removeDevice(laptop, tablet);
  expect(await eachOpens(bob, id, [secretIn(links.seat), await secretOn(laptop, id)])).toEqual([false, true]);
});

test('a player who is removed from another process is put out too', async () => {
  const { venue, laptop, phone, bob, id, secrets, onPhone } = await annOnTwoDevices();
  const seat = await enter(phone, id, onPhone);
  const db = await openExisting({ dataDir: venue.folder }, 'edit');
  await removePlayer(db, laptop.id).finally(() => db.destroy());
  expect(await eachOpens(bob, id, [...secrets, onPhone])).toEqual([false, true, false]);
  await eventually(() => expect(seat.isOpen()).toBe(false));
  expect(await bob.ok('me/games')).toMatchObject([{ id }]);
});

test('another player’s link plays the seat on that device, but does not take it', async () => {
  const { venue, laptop, phone, id, secrets } = await annOnTwoDevices();
  const friend = new Visitor(venue.url);
  expect(await claimed(friend, id, secrets[0])).toBe('borrowed');
  expect(await (await enter(friend, id, secrets[0])).ask(PLANTING)).toEqual({});
  expect(await friend.ok('me/games')).toMatchObject([{ id, isBorrowed: true }]);
  expect(await laptop.ok('me/games')).toMatchObject([{ id, isBorrowed: false }]);
  expect([await secretOn(friend, id), await (await addDevice(friend)).ok('me/games')]).toEqual([
    undefined,
    [],
  ]);

  await removeDevice(phone, laptop);
  expect([await opens(friend, id, secrets[0]), await friend.ok('me/games')]).toEqual([false, []]);
});

test('a new link puts out a player who came to own the seat by the old one, on all their devices', async () => {
  const venue = await Venue.open();
  const [ann, thief] = [await Visitor.player(venue.url), new Visitor(venue.url)];
  const script = new Visitor(venue.url, {});
  const { id, secrets } = await gameBetween(script, script);
  expect([await claimed(thief, id, secrets[0]), await claimed(ann, id, secrets[0])]).toEqual([
    'owned',
    'borrowed',
  ]);
  const stolen = await secretOn(await addDevice(thief), id);
  const seat = await enter(thief, id, stolen);

  const { links } = await ann.ok(`games/${id}/seat-link`, { secret: secrets[0] });
  await eventually(() => expect(seat.isOpen()).toBe(false));
  expect(await eachOpens(thief, id, [secrets[0], stolen])).toEqual([false, false]);
  expect([await thief.ok('me/games'), await secretOn(thief, id)]).toEqual([[], undefined]);
  expect(await ann.ok('me/games')).toMatchObject([{ id, isBorrowed: false }]);

  await script.ok(`games/${id}/seat-link`, { secret: secretIn(links.seat) });
  expect(await ann.ok('me/games')).toEqual([]);
});

test('a page goes on playing when another device replaces the link, and keeps what it knew of the dice', async () => {
  const venue = await Venue.open();
  const laptop = (await Visitor.player(venue.url)).use();
  const { id } = await createGame({ scenario: 'sprint', seats: ['human', 'random'] });
  const [[first], pledge, page] = [secretsFor(id), commitmentFor(id), venue.connect(id)];
  await inStep(page);
  const phone = await addDevice(laptop);
  await phone.ok(`games/${id}/seat-link`, { secret: await secretOn(phone, id) });

  await eventually(async () => expect(await page.player.concede()).toBeNull());
  expect(secretsFor(id)).toEqual([expect.not.stringContaining(first)]);
  const record = await getRecord(id);
  expect(commitmentToCheck(record)).toEqual(pledge);
  const withOtherShares = { ...record, seats: record.seats.map((seat) => ({ ...seat, share: 'another' })) };
  expect(commitmentToCheck(withOtherShares)).toBeUndefined();
});

test('a browser with empty storage finds either of two seats, and does not take two secrets for two seats', async () => {
  const venue = await Venue.open();
  const ann = (await Visitor.player(venue.url)).use();
  const both = await gameBetween(ann, ann);
  for (const seat of [1, 0]) {
    openNewBrowser(venue.url);
    expect((await venue.sit(both.id, await findSecret(both.id, { seat }))).store.seat.value).toBe(seat);
    expect(await ann.ok(`games/${both.id}/summary`, { secret: otherSecret(both.id) })).toMatchObject({
      seat: 1 - seat,
    });
  }

  const lobby = await hostGame(ann);
  await fetchOwnSecrets(lobby.id);
  rememberSeat(lobby.id, lobby.secret);
  const page = await venue.sit(lobby.id, lobby.secret);
  expect([secretsFor(lobby.id).length, otherSecret(lobby.id), page.store.seat.value]).toEqual([
    2,
    undefined,
    0,
  ]);
});

test('games follow their player into a merge, and are in the download with no secret', async () => {
  const { venue, laptop, id, secrets } = await annOnTwoDevices();
  const other = new Visitor(venue.url);
  const lobby = await hostGame(other);
  expect(await other.ok('me')).toMatchObject({ hasSomethingToLose: true });
  const { link } = await laptop.ok('me/device-link', {});
  await other.ok('links/use', { secret: secretIn(link), merge: true });

  const download = await laptop.ok('me/download');
  expect(download.games.map((game) => game.id)).toEqual([id, lobby.id]);
  const hashes = venue.sql('SELECT secret_hash FROM device_secrets').map((row) => row.secret_hash);
  for (const secret of [...secrets, ...hashes]) expect(JSON.stringify(download)).not.toContain(secret);
  await removeDevice(laptop, other);
  expect(await eachOpens(laptop, lobby.id, [lobby.secret, await secretOn(laptop, lobby.id)])).toEqual([
    false,
    true,
  ]);
});
