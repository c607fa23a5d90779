import type { Page } from '@playwright/test';
import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import type { Venue } from '../harness/venue.ts';
import { buildCrew, concede, setUp } from './steps.ts';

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
