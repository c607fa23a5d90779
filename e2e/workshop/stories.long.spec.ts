import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { parse } from 'yaml';
import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import type { Venue } from '../harness/venue.ts';
import { createGame } from '../overlay/sources.ts';
import { buildCrew, concede, plant, setUp } from './steps.ts';

async function gamesOf(page: Page, crew: string): Promise<string[]> {
  await page.goto('/workshop');
  await page.getByRole('link', { name: crew }).click();
  await expect(page.getByRole('region', { name: 'Story' })).toBeVisible();
  return page.getByRole('list', { name: 'Games' }).locator('li > b').allTextContents();
}

function seatLinkOf(page: Page): Promise<string> {
  return page.evaluate(() => {
    const { secrets } = JSON.parse(localStorage[`sandtable.game.${location.pathname.split('/').at(-1)}`]);
    return `${location.href}#${secrets[0]}`;
  });
}

async function pick(page: Page, name: string): Promise<void> {
  const force = page.getByRole('radio', { name: new RegExp(`^${name}`) });
  await force.click();
  await expect(force).toBeChecked();
}

/** A host's laptop in a lobby, with a crew of its own picked. */
async function openLobby(venue: Venue) {
  const laptop = await venue.newPage();
  await buildCrew(laptop, 'Dust Drovers');
  await setUp(laptop, 'Play a friend');
  await pick(laptop, 'My Dust Drovers');
  await press(laptop, 'Show the link');
  const invitation = await laptop.getByLabel('Send this invitation').inputValue();
  async function seatGuest() {
    const guest = await venue.visit(invitation);
    await press(guest, 'Join');
    return venue.sit(guest);
  }
  return { laptop, link: await seatLinkOf(laptop), seatGuest };
}

for (const [other, games] of [
  ['Dust Drovers', []],
  ['My Dust Drovers', ['Won 0–0']],
] as const) {
  test(`a crew gains nothing when another device has put ${other} in its place`, async ({ venue }) => {
    const { laptop, link, seatGuest } = await openLobby(venue);
    const phone = await venue.newPage();
    await buildCrew(phone, 'Dust Drovers');
    await phone.goto(link);
    await pick(phone, other);
    await expect(laptop.getByRole('radio', { name: 'My Dust Drovers' })).not.toBeChecked();

    await concede(await seatGuest());
    await expect((await venue.sit(laptop)).result).toBeVisible();
    expect(await gamesOf(laptop, 'My Dust Drovers')).toEqual([]);
    expect(await gamesOf(phone, 'My Dust Drovers')).toEqual(games);
  });
}

test('rematches that are played on another device are each added once', async ({ venue }) => {
  const { laptop, link, seatGuest } = await openLobby(venue);
  let bob = await seatGuest();
  await concede(bob);
  await expect((await venue.sit(laptop)).result).toContainText('Added to the story');
  await laptop.goto('about:blank');

  let ann = await venue.sit(await venue.visit(link));
  for (const loser of ['ann', 'bob'] as const) {
    const last = ann.page.url();
    await bob.button('Rematch').click();
    await ann.button('Accept the rematch').click();
    for (const { page } of [ann, bob]) await page.waitForURL((url) => url.href !== last);
    [ann, bob] = await Promise.all([venue.sit(ann.page), venue.sit(bob.page)]);
    await concede({ ann, bob }[loser]);
  }
  for (let visits = 0; visits < 2; visits += 1)
    expect(await gamesOf(laptop, 'My Dust Drovers')).toEqual(['Won 0–0', 'Lost 0–0', 'Won 0–0']);
});

test('a double click keeps a force once, and its rematch joins its story', async ({ venue }) => {
  const page = await venue.newPage();
  await setUp(page, 'Play the bot');
  await press(page, 'Start the game');
  const ann = await venue.sit(page);
  const first = page.url();
  await concede(ann);
  await ann.button('Keep this force, and begin its story').dblclick();
  await expect(ann.result).toContainText('Added to the story of My Dust Drovers');
  expect(page.url()).toBe(first);

  await ann.button('Rematch').click();
  await page.waitForURL((url) => url.href !== first);
  await concede(await venue.sit(page));
  await expect(ann.result).toContainText('Added to the story of My Dust Drovers');
  expect(await gamesOf(page, 'My Dust Drovers')).toHaveLength(2);
});

test('a lobby follows an edit of its crew in another tab, without being looked at', async ({ venue }) => {
  const { laptop, seatGuest } = await openLobby(venue);
  const tab = await laptop.context().newPage();
  await tab.goto('/workshop');
  await tab.getByRole('link', { name: 'My Dust Drovers' }).click();
  const sent = laptop.waitForResponse('**/choices');
  await tab.getByRole('region', { name: 'The crew' }).getByLabel('Name').fill('Renamed');
  await sent;
  expect((await seatGuest()).game.state.sides[0].name).toBe('Renamed');
});

test('the games that 0.1.0 left untold are added once, and one that it told is not added again', async ({
  venue,
  server,
}) => {
  venue.allowError(/ERR_FAILED/);
  const { id: _id, ...file } = parse(
    readFileSync('packages/systems/src/skirmish/crews/dust-drovers.yaml', 'utf8'),
  );
  const draft = { ...file, name: 'Old Hands' };
  const crew = { format: 1, key: 'old', createdAt: 1, savedAt: 1, system: 'skirmish', draft };
  const stored: Record<string, string> = {};
  const guests = [];
  for (const isTold of [true, undefined, undefined]) {
    const { id, links } = await createGame(server, { scenario: 'cattle-drive', force: draft });
    const secret = new URL(links.seat ?? '').hash.slice(1);
    const fielded = { [secret]: { key: 'old', savedAt: 1, seat: 0, isTold } };
    stored[`sandtable.game.${id}`] = JSON.stringify({ secrets: [secret], fielded, time: guests.length });
    const guest = await venue.visit(links.invite ?? '');
    await press(guest, 'Join');
    guests.push(await venue.sit(guest));
  }
  const stillPlaying = guests.pop();
  for (const guest of guests) await concede(guest);

  const page = await venue.visit('/replay');
  await page.evaluate((keys) => Object.assign(localStorage, keys), stored);
  await plant(page, 'forces', { old: crew });
  // The server hears each request, but the first page hears no answer.
  await page.route('**/story', (route) => route.fetch().then(() => route.abort()));
  await page.goto('/workshop');
  await expect(page.getByRole('link', { name: 'Old Hands' })).toBeVisible();
  await page.unrouteAll();
  expect(await gamesOf(page, 'Old Hands')).toEqual(['Won 0–0']);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('savedAt');

  await page.goto('about:blank');
  if (stillPlaying) await concede(stillPlaying);
  await expect.poll(() => gamesOf(page, 'Old Hands')).toEqual(['Won 0–0', 'Won 0–0']);
});
