import { loadSystems } from '@sandtable/systems/catalogue';
import { expect, test, vi } from 'vitest';
import { openNewBrowser } from './testing/browser.ts';
import { openFixture } from './testing/fixtures.ts';
import { hostGame } from './testing/own-games.ts';
import { Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

/** As 0.1.0 left it. */
function keepSeat(id: string, secret: string, time = 0): void {
  localStorage.setItem(`sandtable.game.${id}`, JSON.stringify({ secrets: [secret], time }));
}

/** Claims the browser's seats as a new page does. `onBatch` sees each request, and may make it fail. */
async function visit(browser: Visitor, onBatch = (_seats: object[]) => {}) {
  browser.use();
  vi.stubGlobal('fetch', async (url, init) => {
    if (url.endsWith('me/seats')) onBatch(JSON.parse(init.body).seats);
    return browser.fetch(url, init);
  });
  vi.resetModules();
  return (await import('../../web/src/transport/claim-seats.ts')).claimSeats();
}

async function batchesSent(browser: Visitor): Promise<number[]> {
  const sizes = [];
  await visit(browser, (seats) => sizes.push(seats.length));
  return sizes;
}

test('a game that 0.1.0 stored is listed as it stands, for each of its players', async () => {
  const { venue, label, seats } = await openFixture('skirmish.format-2.sql', await loadSystems());
  for (const [seat, secret] of label.secrets.entries()) {
    openNewBrowser(venue.url);
    keepSeat(label.id, secret);
    const browser = new Visitor(venue.url);
    expect(await visit(browser)).toEqual({ hasPlayer: true, hasFailed: false });
    const { stage } = seats[0].store.state.value;
    expect(await browser.ok('me/games')).toMatchObject([
      { id: label.id, status: 'playing', seats: [seat], yourTurn: seat === label.awaiting.seat, stage },
    ]);
  }
});

test('seats come over in batches, newest first, and an interrupted move goes on where it stopped', async () => {
  const venue = await Venue.open();
  const [script, browser] = [new Visitor(venue.url, {}), new Visitor(venue.url)];
  const ids = [];
  for (let time = 1; time <= 24; time += 1) {
    const { id, secret } = await hostGame(script);
    keepSeat(id, secret, time);
    ids.unshift(id);
  }
  const bots = await hostGame(script, { seats: ['random', 'random'], paceMs: 3_600_000 });
  localStorage.setItem(`sandtable.host.${bots.id}`, JSON.stringify([bots.secret]));
  const before = { ...localStorage };
  const listed = async () => (await browser.ok('me/games')).map(({ id }) => id).toSorted();

  const cutOff = (seats) => expect(seats).toHaveLength(20);
  await expect(visit(browser, cutOff)).rejects.toThrow(/cannot be reached/);
  expect(await listed()).toEqual(ids.slice(0, 20).toSorted());
  expect(await batchesSent(browser)).toEqual([5]);
  expect(await listed()).toEqual([...ids, bots.id].toSorted());
  expect(await batchesSent(browser)).toEqual([]);
  expect({ ...localStorage }).toMatchObject(before);
});

test('a game that the server lacks is tried again, a dead secret is not, and neither makes a player', async () => {
  const venue = await Venue.open();
  const browser = new Visitor(venue.url);
  keepSeat('elsewhere', 'a secret');
  keepSeat((await hostGame(new Visitor(venue.url, {}))).id, 'a replaced secret');
  expect([await batchesSent(browser), await batchesSent(browser)]).toEqual([[2], [1]]);
  expect(venue.sql('SELECT * FROM players')).toEqual([]);
});

test('a browser that has lost its cookie still lists the games whose secrets it has', async () => {
  const venue = await Venue.open();
  const browser = new Visitor(venue.url);
  const { id, secret } = await hostGame(browser);
  keepSeat(id, secret);
  await visit(browser);
  browser.cookies.clear();
  await visit(browser);
  expect(await browser.ok('me/games')).toMatchObject([{ id, isBorrowed: true }]);
});

test('at the limit on players, the page is told that its seats have not come over, and tries again', async () => {
  const venue = await Venue.open({ limits: { playersInAnHour: 0 } });
  const browser = new Visitor(venue.url);
  const { id, secret } = await hostGame(browser);
  keepSeat(id, secret);
  expect(await visit(browser)).toEqual({ hasPlayer: false, hasFailed: true });
  expect(await batchesSent(browser)).toEqual([1]);
});

test('the name that a browser had under 0.1.0 becomes its player’s, and then follows the server’s', async () => {
  const { venue, label } = await openFixture('skirmish.format-2.sql', await loadSystems());
  openNewBrowser(venue.url);
  keepSeat(label.id, label.secrets[0]);
  localStorage.setItem('sandtable.name', 'Old Ann');
  const browser = new Visitor(venue.url);
  await visit(browser);
  const { syncName } = await import('../../web/src/transport/me.ts');
  expect([(await browser.ok('me')).name, (await syncName()).name]).toEqual(['Old Ann', 'Old Ann']);
  await browser.ok('me', { name: '' });
  expect([(await syncName()).name, localStorage.getItem('sandtable.name')]).toEqual(['', '']);
});
