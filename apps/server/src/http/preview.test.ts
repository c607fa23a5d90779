import { expect, onTestFinished, test, vi } from 'vitest';
import { createGame, getGame, joinGame } from '../../../web/src/transport/api.ts';
import { openNewBrowser } from '../../test/testing/browser.ts';
import { secretIn, Venue } from '../../test/testing/venue.ts';
import { Games } from '../games/games.ts';
import { Storage } from '../storage/storage.ts';
import { READS_IN_A_MINUTE } from './link-preview-game.ts';

async function previewAt(url) {
  const response = await fetch(url);
  expect(response.status).toBe(200);
  const tags = (await response.text()).matchAll(/<meta property="og:([\w:]+)" content="([^"]*)">/g);
  return Object.fromEntries([...tags].map(([, name, content]) => [name, content]));
}

async function annAndBob(venue, plan = {}) {
  const { id, links } = await createGame({ scenario: 'sprint', name: 'Ann', ...plan });
  openNewBrowser(venue.url);
  await joinGame(id, secretIn(links.invite), { name: 'Bob' });
  return id;
}

async function restart(venue) {
  await venue.stop();
  await venue.start();
}

function spyOn(type, method) {
  const spy = vi.spyOn(type.prototype, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test.each(['', '/table'])(
  'the front page has a picture at an absolute address, under "%s"',
  async (prefix) => {
    const venue = await Venue.open({ prefix });
    expect(await previewAt(venue.url)).toMatchObject({
      title: 'Sandtable',
      image: `${venue.url}preview.jpg`,
    });
  },
);

test('an invitation names its host, as text, and its seat stays open', async () => {
  await Venue.open();
  const { id, links } = await createGame({ scenario: 'sprint', name: '"><b>$& Ann' });
  expect((await previewAt(links.invite)).title).toBe(
    '&quot;&gt;&lt;b&gt;$&amp; Ann invites you to play Sprint',
  );
  expect((await getGame(id)).status).toBe('waiting');
});

test('a spectators’ link and a replay name both sides, and a game that is stored stays so', async () => {
  const venue = await Venue.open();
  const id = await annAndBob(venue);
  expect((await previewAt(`${venue.url}watch/${id}`)).title).toBe('Watch Sprint: Ann vs Bob');
  await restart(venue);
  const find = spyOn(Games, 'find');
  expect((await previewAt(`${venue.url}replay/${id}?at=1`)).title).toBe('Replay of Sprint: Ann vs Bob');
  expect(find).not.toHaveBeenCalled();
});

test('a preview does not tell that a delayed game has begun', async () => {
  const venue = await Venue.open();
  const id = await annAndBob(venue, { delaySeconds: 600 });
  expect((await previewAt(`${venue.url}watch/${id}`)).title).toBe('Watch Sprint');
  await restart(venue);
  expect((await previewAt(`${venue.url}watch/${id}`)).title).toBe('Watch Sprint');
});

test('a game that is missing or damaged still has its page', async () => {
  const venue = await Venue.open();
  const id = await annAndBob(venue);
  await venue.stop();
  venue.sql(`UPDATE games SET lobby = '{'`);
  await venue.start();
  for (const game of [id, 'nothing', '%00'])
    expect((await previewAt(`${venue.url}join/${game}`)).title).toBe('You are invited to play a game');
});

test('one client’s previews cost only so many reads, and games in memory cost none', async () => {
  const venue = await Venue.open();
  const id = await annAndBob(venue);
  const load = spyOn(Storage, 'load');
  for (let page = 0; page < READS_IN_A_MINUTE + 5; page += 1)
    await previewAt(`${venue.url}watch/game-${page}`);
  expect((await previewAt(`${venue.url}watch/${id}`)).title).toContain('Ann');
  expect(load).toHaveBeenCalledTimes(READS_IN_A_MINUTE);
});
