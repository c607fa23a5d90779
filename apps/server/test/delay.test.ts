import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { PASS, PLANT, ROLL } from '@sandtable/match/testing';
import { expect, test } from 'vitest';
import {
  chooseAudience,
  createGame,
  getGame,
  getHistory,
  getOwnGame,
  getRecord,
  joinGame,
  listPublicGames,
} from '../../web/src/transport/api.ts';
import { openNewBrowser } from './testing/browser.ts';
import { eventually, inStep, secretIn, Venue } from './testing/venue.ts';

const TEN_MINUTES = { delaySeconds: 600, public: true };

/** As if everything up to a revision had been played eleven minutes ago. The server restarts. */
async function air(venue: Venue, revision: number) {
  await venue.stop();
  const time = Date.now() - 660_000;
  venue.sql(`UPDATE revisions SET time = ${time} WHERE revision <= ${revision}`);
  venue.sql(`UPDATE snapshots SET play = json_set(play, '$.time', ${time}) WHERE revision <= ${revision}`);
  for (const { game, revisions } of venue.sql('SELECT * FROM archives')) {
    const rows = JSON.parse(brotliDecompressSync(revisions).toString());
    for (const row of rows.slice(0, revision)) row.time = time;
    const hex = brotliCompressSync(JSON.stringify(rows)).toString('hex');
    venue.sql(`UPDATE archives SET revisions = x'${hex}' WHERE game = '${game}'`);
  }
  await venue.start();
}

/** Ann plants a flag and rolls, Bob rolls and then concedes: revisions 2 to 5. */
async function playedOut(venue: Venue) {
  const game = await venue.startGame(TEN_MINUTES);
  const states = [null, game.host.store.state.value];
  for (const act of [
    () => game.host.player.command(PLANT),
    () => game.host.player.command(ROLL),
    () => game.guest.player.command(ROLL),
    () => game.guest.player.concede(),
  ]) {
    expect(await act()).toBeNull();
    await inStep(game.host, game.guest);
    states.push(game.host.store.state.value);
  }
  return { ...game, states };
}

test('every way out shows the game as far as it has aired, after a restart too', async () => {
  const venue = await Venue.open();
  const { id, states } = await playedOut(venue);
  const early = await venue.watch(id);

  for (const revision of [0, 1, 2, 3, 4, 5]) {
    await air(venue, revision);
    const late = await venue.watch(id);
    await inStep(late, early);
    expect(late.store.state.value).toEqual(states[revision]);
    expect(late.store.log.value).toHaveLength(revision);

    const status = ['waiting', 'playing', 'playing', 'playing', 'playing', 'finished'][revision];
    expect(await getGame(id)).toMatchObject({ revision, status, match: { revision, status } });
    const listed = (await listPublicGames()).map((game) => game.revision);
    expect(listed).toEqual(status === 'playing' ? [revision] : []);
    const history = await getHistory(id, 0).catch(({ status: code }) => code);
    expect(history.revisions?.length ?? history).toBe(revision || 409);
    const record = await getRecord(id).catch(({ status: code }) => code);
    expect(record.revisions?.length ?? record).toBe(revision === 5 ? 5 : 409);
  }
});

test('a delayed viewer is sent nothing at all while the players come, play, point, go and agree a rematch', async () => {
  const venue = await Venue.open();
  const { id, links } = await createGame({ scenario: 'sprint', ...TEN_MINUTES });
  const viewer = await venue.watch(id);
  await eventually(() => expect(viewer.store.match.value.viewers).toBe(1));
  const before = await getGame(id);
  const heard = () =>
    venue.network.heard
      .map((chunks) => Buffer.concat(chunks).toString())
      .find((text) => text.includes('"snapshot"'));
  const messages = () => heard().match(/42\["[\w-]+"/g);
  const sentBefore = messages();

  const host = await venue.sit(id, secretIn(links.seat));
  openNewBrowser(venue.url);
  await joinGame(id, secretIn(links.invite), { name: 'Bob' });
  const guest = venue.connect(id);
  await inStep(guest, host);
  host.player.sendPointer({ cursor: { x: 1, y: 2 } });
  await eventually(() => expect(guest.store.pointers.value[0].cursor).toBeDefined());
  await host.player.command(PLANT);
  await guest.player.concede();
  await Promise.all([host.player.rematch(), guest.player.rematch()]);
  await eventually(() => expect(host.store.match.value.rematch).not.toBeNull());

  expect(await getGame(id)).toEqual(before);
  // The answer comes after whatever else was sent to this viewer.
  expect(await viewer.viewer.say({ name: '', text: 'Anyone?' })).toMatchObject({
    text: 'To chat, connect with a token',
  });
  expect(messages()).toEqual(sentBefore);
  expect(await listPublicGames()).toEqual([]);
  expect((await getGame(host.store.match.value.rematch)).match.audience.delaySeconds).toBe(600);
  openNewBrowser(venue.url);
  await expect(joinGame(id, 'a guess', {})).rejects.toMatchObject({
    status: 403,
    message: expect.stringContaining('invitation is not valid'),
  });
});

test('each revision reaches the feed by itself, and none before its time', async () => {
  const venue = await Venue.open();
  const { id, host, guest } = await venue.startGame({ delaySeconds: 0.4 });
  const viewer = await venue.watch(id);
  const arrivals = new Map();
  viewer.store.match.subscribe(
    ({ revision }) => arrivals.has(revision) || arrivals.set(revision, Date.now()),
  );
  await host.player.command(PASS);
  await guest.player.command(ROLL);
  await host.player.concede();
  await inStep(host, viewer);
  await Promise.all([host.player.rematch(), guest.player.rematch()]);
  await eventually(() => expect(viewer.store.match.value.rematch).not.toBeNull());

  const stored = (await getHistory(id, 1)).revisions;
  expect(stored.map(({ revision, time }) => arrivals.get(revision) - time >= 400)).toEqual([
    true,
    true,
    true,
  ]);
});

test('no parameter and no secret shortens the delay, and the host cannot once play has begun', async () => {
  const venue = await Venue.open();
  const { id, secrets } = await playedOut(venue);
  await air(venue, 2);
  const query = `after=0&upTo=99&revision=99&delay=0&delaySeconds=0&secret=${secrets[0]}`;
  const get = async (path) => (await fetch(`${venue.url}api/games/${id}${path}?${query}`)).json();
  expect((await get('')).revision).toBe(2);
  expect((await get('/history')).revisions).toHaveLength(2);
  expect((await get('/record')).error).toMatch(/until it is over/);
  expect((await getHistory(id, 2)).revisions).toEqual([]);

  const asHost = await venue.watch(id, { secrets, delaySeconds: 0 });
  expect(asHost.store.match.value.revision).toBe(2);
  await expect(chooseAudience(id, secrets[0], { delaySeconds: 0 })).rejects.toThrow(
    /cannot change once play has begun/,
  );
});

test('the players have their game’s state and record at once, and nobody else does', async () => {
  const venue = await Venue.open();
  const { id, secrets } = await playedOut(venue);
  expect([(await getOwnGame(id)).status, (await getGame(id)).status]).toEqual(['finished', 'waiting']);
  expect((await getRecord(id, secrets[1])).revisions).toHaveLength(5);
  await expect(getRecord(id, 'a guess')).rejects.toMatchObject({
    status: 403,
    message: expect.stringContaining('does not hold a seat'),
  });
});

test('the host sets the delay in the lobby, up to 30 minutes', async () => {
  await Venue.open();
  const { id, links } = await createGame({ scenario: 'sprint' });
  const choose = (delaySeconds) => chooseAudience(id, secretIn(links.seat), { delaySeconds });
  expect((await choose(1800)).delaySeconds).toBe(1800);
  for (const wrong of [1801, -1, '60']) await expect(choose(wrong)).rejects.toThrow(/delaySeconds/);
  await expect(createGame({ scenario: 'sprint', delay: 60 })).rejects.toThrow(/delay/);
});
