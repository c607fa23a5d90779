import { ScriptedDice } from '@sandtable/engine';
import { dash, PASS, PLANT, ROLL, stepTo } from '@sandtable/match/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hasSeat } from '../../web/src/storage/seats.ts';
import { createGame, getGame, joinGame } from '../../web/src/transport/api.ts';
import { openNewBrowser } from './testing/browser.ts';
import { eventually, inStep, secretIn, Venue } from './testing/venue.ts';

test('a host waits in the lobby, a guest joins, and a spectator who came early sees play begin', async () => {
  const venue = await Venue.open();
  const { id, links } = await createGame({ scenario: 'sprint', name: 'Ann' });
  const host = venue.connect(id);
  const spectator = await venue.watch(id);
  await inStep(host, spectator);
  expect(host.store.seat.value).toBe(0);
  expect(host.store.state.value).toBeNull();
  expect(host.store.invitation.value).toBe(links.invite);
  expect(await host.player.choose({ force: 'blue', layout: 'field' })).toBeNull();
  expect(host.store.match.value).toMatchObject({ status: 'waiting', layout: 'field', revision: 0 });

  openNewBrowser(venue.url);
  await joinGame(id, secretIn(links.invite), { name: 'Bob', force: 'green' });
  const guest = venue.connect(id);
  await inStep(guest, host, spectator);
  expect(guest.store.seat.value).toBe(1);
  expect(host.store.invitation.value).toBeNull();
  await eventually(() => {
    expect(spectator.store.match.value).toEqual(host.store.match.value);
    expect(host.store.match.value).toMatchObject({
      status: 'playing',
      viewers: 1,
      seats: [
        { name: 'Ann', force: 'blue', online: true },
        { name: 'Bob', force: 'green', online: true },
      ],
    });
  });
});

test('a guest’s page sits down with the reservation that Join gave it, and asks for another to reconnect', async () => {
  const venue = await Venue.open();
  const { id, links } = await createGame({ scenario: 'sprint' });
  openNewBrowser(venue.url);
  const { match } = await getGame(id);
  const fetching = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => fetching.mockRestore());
  const requests = () => fetching.mock.calls.map(([url]) => url.split('/').at(-1));

  await joinGame(id, secretIn(links.invite), {}, { match, onSecret() {} });
  const guest = venue.connect(id);
  await eventually(() => expect(guest.store.seat.value).toBe(1));
  expect(requests()).toEqual(['join']);
  const again = venue.connect(id);
  await eventually(() => expect(again.store.seat.value).toBe(1));
  expect(requests()).toEqual(['join', 'connect']);
});

test('an invitation renewed on another device is shown there, and no longer on the first', async () => {
  const venue = await Venue.open();
  const { id, links } = await createGame({ scenario: 'sprint' });
  const laptop = await venue.sit(id, secretIn(links.seat));
  const laptopStorage = localStorage;

  openNewBrowser(venue.url);
  const phone = await venue.sit(id, secretIn(links.seat));
  expect(phone.store.invitation.value).toBeNull();
  expect(await phone.player.renewInvitation()).toBeNull();
  const renewed = phone.store.invitation.value;

  globalThis.localStorage = laptopStorage;
  await laptop.player.choose({ name: 'Ann' });
  expect(laptop.store.invitation.value).toBeNull();

  await expect(joinGame(id, secretIn(links.invite), {})).rejects.toMatchObject({
    status: 403,
    message: expect.stringContaining('invitation is not valid'),
  });
  await joinGame(id, secretIn(renewed), {});
  expect((await getGame(id)).status).toBe('playing');
});

test('a game is played to its end with the server’s dice, and all three see the same', async () => {
  const faces = [6, 1, 6, 1, 6, 1, 2];
  const dice = (_key, position) => Object.assign(new ScriptedDice(faces), { position });
  const venue = await Venue.open({ dice });
  const { id, host, guest } = await venue.startGame();
  const spectator = await venue.watch(id);

  for (const mover of [host, guest, host, guest, host, guest, host]) {
    expect(await mover.player.command(ROLL)).toBeNull();
    await inStep(mover, host, guest, spectator);
  }
  expect(host.store.state.value.result.winner).toBe(0);
  expect(await getGame(id)).toMatchObject({ status: 'finished', revision: 8, score: [20, 3] });
});

test('a command is news with only its visible reports, and what it left alone is the same object', async () => {
  const venue = await Venue.open();
  const { id, host, guest } = await venue.startGame();
  const spectator = await venue.watch(id);
  const before = guest.store.state.value;
  expect(guest.store.newEntry.value).toBeNull();

  await host.player.command(stepTo(400));
  await inStep(host, guest, spectator);
  for (const { store } of [host, guest, spectator]) {
    expect(store.newEntry.value).toEqual({
      revision: 2,
      reports: [{ rule: 'step', seat: 0, text: [{ side: 0 }, ' steps'] }],
    });
  }
  const after = guest.store.state.value;
  expect(after.pieces['runner-0'].at).toEqual({ x: 400, y: 0 });
  expect(after.pieces['runner-1']).toBe(before.pieces['runner-1']);
  expect(after.table).toBe(before.table);

  await host.player.chat('Your move');
  await eventually(() => expect(guest.store.chat.value).toHaveLength(1));
  expect(guest.store.state.value).toBe(after);
});

test('an undo reaches everyone, and takes a new piece away again', async () => {
  const venue = await Venue.open();
  const { id, host, guest } = await venue.startGame();
  const spectator = await venue.watch(id);
  const before = host.store.state.value;

  await host.player.command(PLANT);
  expect(host.store.match.value.undoableBy).toBe(0);
  expect(await host.player.undo()).toBeNull();
  await inStep(host, guest, spectator);
  expect(guest.store.state.value).toEqual(before);
  expect(guest.store.log.value.at(-1)).toMatchObject({ revision: 3, undoes: 2 });
  expect(guest.store.match.value.undoableBy).toBeNull();

  await host.player.command(PLANT);
  await inStep(host, guest, spectator);
});

test('a hand is seen by the opponent and the audience, and goes when its player does', async () => {
  const venue = await Venue.open();
  const { id, host, guest } = await venue.startGame();
  const spectator = await venue.watch(id);

  for (let x = 1; x <= 100; x += 1) host.player.sendPointer({ cursor: { x, y: 0.5 } });
  await eventually(() => {
    for (const { store } of [guest, spectator])
      expect(store.pointers.value).toEqual([{ cursor: { x: 100, y: 0.5 } }, {}]);
  });
  expect(host.store.pointers.value).toEqual([{}, {}]);

  host.close();
  await eventually(() => expect(guest.store.match.value.seats[0].online).toBe(false));
  expect(guest.store.pointers.value).toEqual([{}, {}]);
});

test('names and chat stay the text that was typed', async () => {
  const venue = await Venue.open();
  const text = `<b>'); DROP TABLE games;--🎲\u0000\n\ud800é`;
  const kept = `<b>'); DROP TABLE games;--🎲   é`;
  const { id, secrets, host } = await venue.startGame({ name: text });
  await host.player.chat(text);
  await venue.stop();
  await venue.start();

  const { store } = await venue.sit(id, secrets[1]);
  expect(store.match.value.seats[0].name).toBe(kept);
  expect(store.chat.value).toEqual([
    { seat: 0, text: expect.stringContaining(kept.slice(0, -2)), time: expect.any(Number) },
  ]);
});

test('after a concession and two requests, both find the other’s seat in the rematch', async () => {
  const venue = await Venue.open();
  const { secrets, host, guest } = await venue.startGame();
  expect(await guest.player.concede()).toBeNull();
  await host.player.rematch();
  expect(host.store.match.value).toMatchObject({
    rematch: null,
    seats: [{ rematchShareHash: expect.any(String) }, {}],
  });
  await guest.player.rematch();

  const next = guest.store.match.value.rematch;
  expect(hasSeat(next)).toBe(true);
  const seats = [await venue.sit(next, secrets[0]), await venue.sit(next, secrets[1])];
  expect(seats.map(({ store }) => store.seat.value)).toEqual([1, 0]);
  expect(await seats[1].player.command(ROLL)).toBeNull();
});

test('a bot answers a person, and opens a rematch that nobody has opened yet', async () => {
  const venue = await Venue.open();
  const { id, links } = await createGame({ scenario: 'sprint', seats: ['human', 'random'], paceMs: 20 });
  const { store, player } = await venue.sit(id, secretIn(links.seat));
  const { revision } = store.match.value;
  await player.command(PASS);
  await eventually(() => expect(store.match.value.revision).toBeGreaterThan(revision + 1));

  await player.concede();
  await player.rematch();
  const rows = `SELECT revision FROM revisions WHERE game = '${store.match.value.rematch}'`;
  await eventually(() => expect(venue.sql(rows).length).toBeGreaterThan(1));
});

test('everything works under a path prefix behind a proxy', async () => {
  const venue = await Venue.open({ prefix: '/x' });
  const { id, links, host, guest } = await venue.startGame();
  expect(links.watch).toBe(`${venue.url}watch/${id}`);
  expect(await (await fetch(links.watch)).text()).toContain('<base href="/x/">');
  await host.player.command(ROLL);
  await inStep(host, guest, await venue.watch(id));
});

test('a joiner gets the whole of a state that is larger than the encoder’s buffer', async () => {
  const token = { kind: 'stone', name: 'Stein ünd Kiesel', seat: null, radius: 100 };
  const tokens = Array.from({ length: 1000 }, (_, x) => ({ ...token, id: `stone-${x}`, at: { x, y: -x } }));
  const venue = await Venue.open({ systems: [{ ...dash, scenarios: [dash.readScenario({ tokens })] }] });
  const { id, host, guest } = await venue.startGame();
  await host.player.command(PLANT);
  await inStep(host, guest, await venue.watch(id));
  expect(Object.keys(guest.store.state.value.pieces)).toHaveLength(1003);
});
