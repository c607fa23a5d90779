import { EventEmitter, once } from 'node:events';
import type { Page, Request } from '@playwright/test';
import { ScriptedEvent } from '../events/scripted-event.ts';
import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import { createGame, newSource, tuneIn } from '../overlay/sources.ts';

const OUTAGE = /WebSocket connection|ERR_(CONNECTION|EMPTY_RESPONSE|SOCKET)/;

function banner(page: Page) {
  return page.getByRole('alert').filter({ hasText: 'Sandtable has been updated' });
}

/** The front page names another script from now on, or from when `served` settles. */
async function upgrade(page: Page, served?: Promise<unknown>): Promise<void> {
  await page.route('/', async (route) => {
    await served;
    await route.fulfill({ body: '<script type="module" src="./assets/next.js"></script>' });
  });
}

test('a lobby says that it is reconnecting, and after a plain restart asks for nothing', async ({
  venue,
  server,
}) => {
  venue.allowError(OUTAGE);
  const { id, links } = await createGame(server, { scenario: 'trapped' });
  const host = await venue.newPage();
  const fetching = new Set<Request>();
  host.on('request', (request) => fetching.add(request));
  host.on('requestfinished', (request) => fetching.delete(request));
  host.on('requestfailed', (request) => fetching.delete(request));
  await host.goto(links.seat ?? '');
  await expect(host).toHaveTitle('Waiting for your opponent · Trapped! · Sandtable');
  // All its code has come, so the outage costs it nothing but its connection.
  await expect(host.getByText('The list of')).toBeVisible();
  await expect.poll(() => fetching.size).toBe(0);
  await server.kill();
  await expect(host.getByRole('alert')).toContainText('Reconnecting');
  await host.getByLabel('Your name').fill('Ann');
  await expect(host.getByText('Not connected')).toBeVisible();
  await host.getByLabel('Show on the front page').click();
  await expect(host.getByText('cannot be reached')).toBeVisible();
  const checked = host.waitForResponse(`${server.url}/`);
  await server.start();
  await checked;
  await expect(host.getByRole('alert')).toHaveCount(0);
  await expect.poll(async () => (await fetch(`${server.url}/api/games/${id}`)).text()).toContain('"Ann"');
});

test('after an upgrade people are asked to reload, though they cannot connect, and an overlay just does', async ({
  venue,
  server,
}) => {
  venue.allowError(OUTAGE);
  const { id, seats, watch } = await server.startGame({ scenario: 'trapped' });
  const [{ page: player }, { page: spectator }, overlay] = await Promise.all([
    venue.visit(seats[0]).then((page) => venue.sit(page)),
    venue.visit(watch).then((page) => venue.sit(page)),
    newSource(venue).then((page) => tuneIn(page, `/overlay/${id}?layout=score`)),
  ]);
  const news = new EventEmitter();
  await Promise.all([upgrade(player), upgrade(spectator), upgrade(overlay, once(news, 'up'))]);
  await server.kill();
  await expect(banner(player)).toContainText('Your games are safe');
  await expect(banner(spectator)).toBeVisible();
  await press(spectator, 'Later');
  await expect(banner(spectator)).toBeHidden();

  await server.start();
  await Promise.all([overlay.waitForEvent('load'), news.emit('up')]);
  await expect(overlay.locator('.overlay[data-link=live]')).toBeVisible();
  await expect(overlay).toHaveTitle('Trapped! overlay: score · Sandtable');

  await press(player, 'Reload');
  await expect(banner(player)).toBeHidden();
  await venue.sit(player);
});

test('an event’s overlays keep their picture through an upgrade’s outage, and then reload', async ({
  venue,
  server,
}) => {
  venue.allowError(OUTAGE);
  const event = await ScriptedEvent.create(server, { paceMs: 3_600_000 });
  await event.addBots('Ada', 'Boris');
  await event.post('rounds');
  const score = await tuneIn(await newSource(venue), `/air/${event.id}?layout=score`);
  // It has no socket, so only its polls can tell it of the outage.
  const standings = await newSource(venue);
  await standings.goto(`/air/${event.id}?layout=standings`);
  await expect(standings.getByText('Boris')).toBeVisible();
  const news = new EventEmitter();
  const served = once(news, 'up');
  await Promise.all([upgrade(score, served), upgrade(standings, served)]);
  await Promise.all([standings.waitForEvent('requestfailed'), server.kill()]);
  await expect(score.getByText('Reconnecting…')).toBeVisible();
  await expect(standings.getByText('Boris')).toBeVisible();

  await server.start();
  await Promise.all([score.waitForEvent('load'), standings.waitForEvent('load'), news.emit('up')]);
  await expect(score.locator('.overlay[data-link=live]')).toBeVisible();
  await expect(standings.getByText('Boris')).toBeVisible();
});

test('code that an upgrade has taken away leads to Reload', async ({ venue }) => {
  venue.allowError(/status of 404.*assets/);
  const page = await venue.visit('/');
  await page.getByRole('button', { name: 'Play the bot' }).first().click();
  await upgrade(page);
  await page.route('**/assets/*.js', (route) => route.fulfill({ status: 404 }));
  await press(page, 'Edit the table');
  await expect(page.getByRole('dialog')).toContainText('This page is older than the server');
  await page.keyboard.press('Escape');
  await expect(banner(page)).toBeVisible();
});
