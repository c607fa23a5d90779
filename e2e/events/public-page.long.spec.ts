import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expectNoBarriers } from '../harness/axe.ts';
import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import { Entrant } from './entrant.ts';
import { ScriptedEvent } from './scripted-event.ts';

const PHONE = { width: 390, height: 844 };
/** The bots' games are ended by the judge, and need not be played. */
const IDLE = { paceMs: 600_000 };

/** Checks the page on a phone, and leaves a picture of it with the test's results. */
async function inspect(page: Page, name: string): Promise<void> {
  await page.setViewportSize(PHONE);
  await expectNoBarriers(page);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
  expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(PHONE.width);
}

async function openSection(page: Page, name: string): Promise<Locator> {
  await page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name }).click();
  const section = page.getByRole('region', { name });
  await expect(section).toBeVisible();
  return section;
}

test('a player is led from signing up to their bye, and carries on from a second device', async ({
  venue,
  server,
}) => {
  const event = await ScriptedEvent.create(server, {
    scenarios: ['hoarder', { scenario: 'first-blood', hidden: true }, 'hoarder'],
    needsCheckIn: true,
    reviewsLists: true,
    roundMinutes: 90,
    ...IDLE,
  });
  await event.addBots('Rusty');
  const ann = await Entrant.signsUp(venue, event.page, 'Ann');
  await expect(ann.page.getByRole('region', { name: 'Rounds' })).toContainText('Hidden until the round');

  await test.step('a name that is taken is refused, by keys', async () => {
    venue.allowError(/status of 409.*\/entry/);
    const page = await venue.visit(event.page);
    await page.getByLabel('Your name').fill('ann');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('already has an entrant called ann');
    await inspect(page, 'sign-up');
  });

  await test.step('a list for each game, one of them sent back', async () => {
    await inspect(ann.page, 'list');
    await ann.handsIn();
    await ann.isTold('Hand in your next list');
    await ann.handsIn();
    await ann.checksIn();
    await ann.isTold('Your list is with the organiser');
    await event.manage('Ann', { action: 'accept' });
    await event.manage('Ann', { action: 'send-back', system: 'skirmish', note: 'No <b>snipers</b>' });
    await ann.isTold('Your list was sent back');
    await expect(ann.part).toContainText('No <b>snipers</b>');
    await ann.handsIn('Toll Gang');
    await event.manage('Ann', { action: 'accept' });
    await ann.isTold('You are ready');
  });

  await event.post('rounds');
  const phone = await test.step('the front page of a linked device leads to the table', async () => {
    const device = await ann.page.request.post('/api/me/device-link', { data: {} });
    const page = await venue.visit((await device.json()).link);
    await press(page, 'Add this device');
    const row = page.getByRole('region', { name: 'Your events' }).getByRole('link', { name: /Winter Open/ });
    await expect(row).toContainText('Your table is ready');
    await inspect(page, 'front-page');
    await row.click();
    await expect(page.getByRole('region', { name: 'Your part' })).toContainText(
      /Deadline .* \(\d+ minutes left\)/,
    );
    await expect(page.getByRole('button', { name: 'Change' })).toBeHidden();
    await inspect(page, 'paired');
    return page;
  });

  await test.step('drop out and rejoin', async () => {
    await event.awardAll();
    await ann.isTold('You beat Rusty by forfeit');
    await expect(ann.page).toHaveTitle(/^Winter Open/);
    await event.addBots('Sprocket');
    await ann.dropsOut();
    await expect(phone.getByRole('heading', { name: 'You have dropped out' })).toBeVisible();
    await ann.rejoins();
    await event.manage('Ann', { action: 'drop' });
    await ann.isTold('The organiser has dropped you');
    await expect(ann.button('Rejoin')).toBeHidden();
    await event.manage('Ann', { action: 'reinstate' });
  });

  const { draft, entrants } = await event.post('draft');
  const own = entrants.find(({ name }) => name === 'Ann')?.id;
  if (draft?.bye !== own) await event.post('draft', { swap: [own, draft?.bye] });
  await event.post('rounds');
  await ann.isTold('Round 2: You have the bye');
  await expect(
    ann.page.getByRole('region', { name: 'Rounds' }).getByRole('link', { name: 'First Blood' }),
  ).toBeVisible();

  const late = await Entrant.signsUp(venue, event.page, 'Bob');
  await late.isTold('Hand in your list');
  await expect(late.part).toContainText('locked as soon as it is accepted');
});

test('a player imports a list, and is told at once when it is too big', async ({ venue, server }) => {
  const event = await ScriptedEvent.create(server, { scenarios: ['open-table'], forceSize: 150 });
  const ann = await Entrant.signsUp(venue, event.page, 'Ann');
  async function importList(name: string, points: number): Promise<void> {
    await press(ann.page, 'Import a list');
    await ann.page.getByLabel('Or paste the list').fill(`${name}\nCaptain (${points} pts)\nTotal: ${points}`);
    await press(ann.page, 'Read this text');
    await press(ann.page, 'Use this force');
    await expect(ann.part.getByRole('radio', { name })).toBeChecked();
  }

  venue.allowError(/status of 400.*\/entry/);
  await importList('Night Watch', 200);
  await ann.triesToHandIn();
  await expect(ann.part.getByRole('alert')).toContainText(/200 points, and the event allows 150/);
  await importList('Day Watch', 100);
  await expect(ann.part.getByRole('alert')).toBeHidden();
  await ann.handsIn();
  await ann.button('Read').click();
  await expect(ann.page.getByRole('dialog')).toContainText('Captain');
});

test('the public follows Swiss and its cut to the winner, through an outage', async ({ venue, server }) => {
  const event = await ScriptedEvent.create(server, { scenarios: ['pillage'], cut: 4, public: true, ...IDLE });
  await event.addBots('Ann', 'Bob', 'Cy', 'Dee', 'Eve', 'Zoë');
  const page = await venue.visit('/');
  await page.getByRole('link', { name: 'Events' }).click();
  await expect(page.getByRole('region', { name: 'Coming up' })).toContainText('Swiss · 6 players');
  await inspect(page, 'events');
  await page.getByRole('link', { name: /Winter Open/ }).click();
  await expect(page.getByRole('region', { name: 'Players' })).toContainText('Lists are hidden');

  await test.step('a search keeps its focus as the round starts and the server restarts', async () => {
    const search = page.getByLabel('Find a player');
    await search.fill('zoe');
    await event.post('rounds');
    const tables = page.getByRole('region', { name: 'Tables' });
    await expect(tables.getByRole('link', { name: /^Watch table/ })).toHaveCount(1);
    venue.allowError(/ERR_CONNECTION|ERR_EMPTY_RESPONSE/);
    await server.kill();
    await expect(page.getByRole('alert')).toContainText('Out of touch');
    await expect(tables).toContainText('Zoë');
    await server.start();
    await event.awardAll('Out of tea');
    await expect(tables).toContainText('3 of 3 finished');
    await expect(page.getByRole('alert')).toBeHidden();
    await expect(search).toBeFocused();
    await search.clear();
    await inspect(page, 'tables');
  });

  await test.step('the log, a list, and the standings’ working', async () => {
    await expect((await openSection(page, 'Judge’s log')).getByText('Out of tea')).toHaveCount(3);
    await inspect(page, 'log');
    await (await openSection(page, 'Players')).getByRole('button', { name: /the list of Bob/ }).click();
    await expect(page.getByRole('dialog').getByRole('table')).toBeVisible();
    await inspect(page, 'list');
    await page.keyboard.press('Escape');
    const standings = await openSection(page, 'Standings');
    await standings.getByRole('button', { name: 'Ann' }).click();
    await expect(standings.locator('.working')).toContainText(/Won.*Ahead of/);
    await inspect(page, 'standings');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'CSV' }).click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toContain('Zoë');
  });

  await test.step('paper has the standings, in black on white, and no controls', async () => {
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('table', { name: 'Standings' })).toHaveCSS('color', 'rgb(0, 0, 0)');
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await expect(page.getByRole('link')).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });
  });

  for (const round of ['Semi-finals', 'Final']) {
    await event.post('rounds');
    await expect(page.locator('.tournament-heading')).toContainText(round);
    await event.awardAll();
  }
  await expect(page.getByRole('list', { name: 'Winners' })).toContainText('WinnerAnn');
  await expect((await openSection(page, 'Bracket')).getByRole('link', { name: /Ann \(won\)/ })).toHaveCount(
    2,
  );
  await inspect(page, 'bracket');
});

test('a league’s cross-table shows a result only once the delay has passed', async ({ venue, server }) => {
  const event = await ScriptedEvent.create(server, { format: 'league', delaySeconds: 15, ...IDLE });
  await event.addBots('Ann', 'Bob', 'Cy', 'Dee');
  await event.post('rounds');
  const page = await venue.visit(`${event.page}#cross-table`);
  const table = page.getByRole('region', { name: 'Cross-table' });
  await expect(page.getByText('15 s behind the players')).toBeVisible();
  await expect(table.getByRole('link', { name: /^Playing/ })).toHaveCount(4);
  const awardedAt = Date.now();
  await event.awardAll();
  await expect(table.getByRole('link', { name: /^Won/ })).toHaveCount(2);
  expect(Date.now() - awardedAt).toBeGreaterThanOrEqual(15_000);
  await inspect(page, 'cross-table');
});
