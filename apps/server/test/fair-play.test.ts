import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Protocol } from '@colyseus/core';
import { seededRandom } from '@sandtable/match';
import { PLANT, ROLL, STUMBLE, stepTo } from '@sandtable/match/testing';
import { LIMITS } from '@sandtable/protocol';
import { diceKey } from '@sandtable/record';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { createGame, getGame } from '../../web/src/transport/api.ts';
import { eventually, inStep, Venue } from './testing/venue.ts';

const FAIL_WRITES = `CREATE TRIGGER full_disk BEFORE INSERT ON revisions BEGIN SELECT RAISE(ABORT, 'disk full'); END`;

test('an illegal or out-of-turn command changes nothing, and gets its reason', async () => {
  const venue = await Venue.open();
  const { id, host, guest } = await venue.startGame();
  expect(await host.player.command(stepTo(5080))).toMatchObject({
    rule: 'stride',
    text: expect.stringMatching(/^2″/),
  });
  expect((await guest.player.command(ROLL)).text).toBe('It is your opponent’s decision');
  expect((await guest.player.undo()).text).toMatch(/only your own/);
  expect((await guest.player.choose({ force: 'blue' })).text).toMatch(/already started/);
  expect((await getGame(id)).revision).toBe(1);
});

test('a malformed or unknown message gets a reason, and its sender plays on', async () => {
  const venue = await Venue.open();
  const { id, secrets } = await venue.startGame();
  const { room, refusals } = await venue.bareRoom(id, secrets[0]);
  const command = (body) => ({ type: 'command', revision: 1, command: body });
  const malformed = [
    undefined,
    null,
    'roll',
    [],
    { type: 'constructor' },
    { type: 'command', command: ROLL },
    command({ offer: 7 }),
    command({ offer: 'step', route: [{ x: 0.5, y: 0 }] }),
    command({ offer: 'step', route: [{ x: Number.NaN, y: 0 }] }),
    command({ offer: 'step', route: Array(LIMITS.routePoints + 1).fill({ x: 0, y: 0 }) }),
    { type: 'chat', text: ' ' },
    { type: 'chat', text: 'x'.repeat(LIMITS.chatLength + 1) },
  ];
  for (const message of malformed)
    expect((await room.request('ask', message)).refusal.text).toMatch(/is not valid/);
  await expect(room.request('teleport', {})).rejects.toThrow(/teleport/);

  room.send('__proto__', {});
  room.sendBytes('ask', new Uint8Array([1, 2, 3]));
  room.send('gesture', { cursor: 'here' });
  room.send('ask', command({ offer: 'fly' }));
  await eventually(() => expect(refusals).toHaveLength(4));
  expect(refusals).toMatchObject([
    { text: 'The server does not know that kind of message' },
    { text: 'The server does not know that kind of message' },
    { text: expect.stringContaining('“cursor” is not valid') },
    { rule: 'no-flying' },
  ]);

  expect((await getGame(id)).revision).toBe(1);
  expect(await room.request('ask', { ...command(ROLL), seat: 1 })).toEqual({});
  expect(venue.sql('SELECT action FROM revisions WHERE revision = 2')).toEqual([
    { action: JSON.stringify({ kind: 'command', seat: 0, command: ROLL }) },
  ]);
});

test('bytes that are no message at all harm no game', async () => {
  const venue = await Venue.open();
  const { id, secrets, host } = await venue.startGame();
  const random = seededRandom(diceKey('garbage', []));
  const byte = () => Math.floor(random() * 256);

  for (const code of [
    Protocol.ROOM_DATA,
    Protocol.ROOM_DATA_BYTES,
    Protocol.ROOM_REQUEST,
    Protocol.JOIN_ROOM,
    0,
    255,
  ]) {
    const { room } = await venue.bareRoom(id, secrets[1]);
    const left = new Promise((resolve) => room.onLeave(resolve));
    for (let length = 0; length < 40; length += 1)
      room.connection.send(Uint8Array.of(code, ...Array.from({ length }, byte)));
    room.connection.close();
    await left;
  }
  expect(await host.player.command(ROLL)).toBeNull();
  expect((await getGame(id)).revision).toBe(2);
});

test('a flood is refused without disconnecting its sender or troubling the opponent', async () => {
  const venue = await Venue.open();
  const { id, secrets, host } = await venue.startGame();
  const { room } = await venue.bareRoom(id, secrets[1]);
  const flood = Array.from({ length: 3 * LIMITS.messagesInTenSeconds }, () =>
    room.request('ask', {}, { timeout: 90_000 }),
  );
  const reasons = (await Promise.all(flood)).map(({ refusal }) => refusal.text);
  expect(reasons).toContainEqual(expect.stringMatching(/Too many/));
  expect(room.connection.isOpen).toBe(true);
  expect(await host.player.command(ROLL)).toBeNull();
});

test('a throw in the rules is a refusal that spends no die and harms no game', async () => {
  const venue = await Venue.open();
  const games = [await venue.startGame(), await venue.startGame()];
  expect((await games[0].host.player.command(STUMBLE)).text).toMatch(/nothing has changed/);
  expect(venue.logged.join()).toContain('A bug in the rules');

  for (const { host } of games) {
    expect(await host.player.command(ROLL)).toBeNull();
    expect(host.store.newEntry.value).toMatchObject({
      revision: 2,
      reports: [{ roll: { dice: [{ position: 0 }] } }],
    });
  }
});

test('when the write fails nobody sees the roll, and play goes on once it clears', async () => {
  const venue = await Venue.open();
  const { id, host, guest } = await venue.startGame();
  const spectator = await venue.watch(id);

  venue.sql(FAIL_WRITES);
  expect((await host.player.command(ROLL)).text).toMatch(/could not save/);
  venue.sql('DROP TRIGGER full_disk');
  expect(await host.player.command(PLANT)).toBeNull();
  await inStep(host, guest, spectator);
  expect(Buffer.concat(venue.network.heard.flat()).includes('face')).toBe(false);

  await host.player.command(ROLL);
  expect(host.store.newEntry.value).toMatchObject({
    revision: 3,
    reports: [{ roll: { dice: [{ position: 0 }] } }],
  });
  expect(Buffer.concat(venue.network.heard.flat()).includes('face')).toBe(true);
});

test('a bot whose command could not be stored tries again', async () => {
  const venue = await Venue.open();
  venue.sql(FAIL_WRITES.replace('BEGIN', 'WHEN NEW.revision > 1 BEGIN'));
  const { id } = await createGame({ scenario: 'sprint', seats: ['random', 'human'], paceMs: 20 });
  await eventually(() => expect(venue.logged.join()).toContain('disk full'));
  venue.sql('DROP TRIGGER full_disk');
  await eventually(async () => expect((await getGame(id)).revision).toBeGreaterThan(1));
});

test('the database refuses a second writer of the same revision', async () => {
  const venue = await Venue.open();
  const { host } = await venue.startGame();
  venue.sql(`INSERT INTO revisions SELECT game, 2, time, action, '[]', 0, undo, null, null FROM revisions`);
  expect((await host.player.command(ROLL)).text).toMatch(/could not save/);
});

test('no connection carries a seed or a secret, the audience gets no chat, and the disk holds no secret', async () => {
  const venue = await Venue.open();
  const { id, links, secrets, host, guest } = await venue.startGame();
  const spectator = await venue.watch(id);
  await host.player.chat('just between us');
  await host.player.command(ROLL);
  await guest.player.concede();
  await inStep(guest, host, spectator, await venue.watch(id));

  const { seed, rematchSeed, chairs } = JSON.parse(venue.sql('SELECT lobby FROM games')[0].lobby);
  const shares = chairs.map(({ share }) => share);
  const key = Buffer.from(diceKey(seed, shares));
  const tokens = [...secrets, new URL(links.invite).hash.slice(1)];
  const hidden = [
    seed,
    rematchSeed,
    key,
    key.toString('hex'),
    ...shares,
    ...tokens,
    ...chairs.map(({ occupant }) => occupant.secretHash),
  ];

  const sockets = venue.network.heard
    .map((chunks) => Buffer.concat(chunks))
    .filter((bytes) => bytes.includes('101 Switching'));
  expect(sockets.filter((bytes) => bytes.includes('"snapshot"'))).toHaveLength(2);
  const summary = Buffer.from(JSON.stringify(await getGame(id)));
  // A player's log entries travel deflated, so they are searched as the browser reads them.
  const entries = Buffer.from(JSON.stringify(host.store.log.value));
  for (const bytes of [...sockets, summary, entries]) {
    expect(hidden.filter((secret) => bytes.includes(secret))).toEqual([]);
    const isPlayer = bytes.includes('welcome');
    expect(bytes.includes('just between us')).toBe(isPlayer);
  }

  const files = readdirSync(venue.folder).filter((name) => name.includes('.db'));
  const disk = Buffer.concat(files.map((name) => readFileSync(join(venue.folder, name))));
  expect(disk.includes(seed)).toBe(true);
  expect(tokens.filter((secret) => disk.includes(secret))).toEqual([]);
});

test('a spectator can change nothing, even with a seat’s secret', async () => {
  const venue = await Venue.open();
  const { id, secrets, host, guest } = await venue.startGame();
  const socket = io(venue.url, {
    auth: { game: id, secret: secrets[0] },
    transports: ['websocket'],
    forceNew: true,
  });
  onTestFinished(() => void socket.disconnect());
  await eventually(() => expect(host.store.match.value.viewers).toBe(1));

  for (const event of ['ask', 'command', 'revision', 'gesture', 'chat', 'cast', 'error']) {
    socket.emit(event, { type: 'command', revision: 1, command: ROLL, cursor: { x: 1, y: 1 } });
  }
  // The server hears of the leaving only after all that came before it.
  socket.disconnect();
  await eventually(() => expect(guest.store.match.value.viewers).toBe(0));
  expect((await getGame(id)).revision).toBe(1);
  expect(guest.store.pointers.value).toEqual([{}, {}]);
});
