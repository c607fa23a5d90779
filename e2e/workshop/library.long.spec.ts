import type { Page, Route } from '@playwright/test';
import { expectNoBarriers } from '../harness/axe.ts';
import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import { addPhoto, magentaIn } from './pictures.ts';
import { buildCrew, exportFrom, layShack, oldKeys, plant, secondDevice, setUp } from './steps.ts';

const SAVES = '**/api/me/library/*/*';
const nameOn = (page: Page) => page.getByRole('region', { name: 'The crew' }).getByLabel('Name');
const saved = (page: Page) => expect(page.getByRole('status')).toContainText('Saved, and ready');

test('a browser with nothing to move gets no player, and none of the code that moves it', async ({
  venue,
}) => {
  const page = await venue.newPage();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/', { waitUntil: 'networkidle' });
  expect(fetched.filter((url) => /recover|outbox|library/.test(url))).toEqual([]);
  await page.goto('/workshop', { waitUntil: 'networkidle' });
  expect(await page.context().cookies()).toEqual([]);

  await plant(page, 'scenarios', { a: { format: 1, text: 'name: A' } });
  await page.goto('/replay', { waitUntil: 'networkidle' });
  expect(fetched.filter((url) => /recover/.test(url))).toHaveLength(1);
  await expect.poll(() => oldKeys(page)).toEqual([]);
});

test('work that fails to save outlasts a reload and a closed tab, and is then saved', async ({ venue }) => {
  venue.allowError(/ERR_FAILED/);
  const page = await venue.newPage();
  await buildCrew(page, 'Dust Drovers');
  const [context, phone] = [page.context(), await secondDevice(venue, page)];
  await context.route(SAVES, (route) => route.abort());
  await nameOn(page).fill('Kept');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'not saved yet. The server cannot be',
  );
  await page.reload();
  await expect(nameOn(page)).toHaveValue('Kept');
  await nameOn(page).fill('Kept again');
  await page.close();

  await context.unrouteAll();
  await (await context.newPage()).goto('/');
  await expect(async () => {
    await phone.goto('/workshop');
    await expect(phone.getByRole('listitem')).toHaveText([/Kept again/], { timeout: 5000 });
  }).toPass();
});

test('of two tabs that open together, only one takes over a closed tab’s work', async ({ venue }) => {
  venue.allowError(/ERR_FAILED/);
  const page = await venue.newPage();
  await buildCrew(page, 'Dust Drovers');
  const context = page.context();
  await context.route(SAVES, (route) => route.abort());
  await nameOn(page).fill('Kept');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('not saved yet');
  await page.close();

  // Both tabs get the code at the same moment.
  const waiting: Route[] = [];
  await context.route('**/recover-*.js', async (route) => {
    if (waiting.push(route) === 2) await Promise.all(waiting.map((each) => each.continue()));
  });
  const senders: Page[] = [];
  context.on('request', (request) => request.method() === 'PUT' && senders.push(request.frame().page()));
  const tabs = [await context.newPage(), await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto('/')));
  await expect.poll(() => senders.length).toBeGreaterThan(2);
  expect(new Set(senders).size).toBe(1);
});

test('clashing edits are both kept, and the editor goes on with its own', async ({ venue }) => {
  venue.allowError(/409/);
  const laptop = await venue.newPage();
  await buildCrew(laptop, 'Dust Drovers');
  const phone = await secondDevice(venue, laptop);
  await phone.goto(laptop.url());
  await nameOn(phone).fill('Queens');
  await saved(phone);
  await nameOn(laptop).fill('Knaves');
  await expect(laptop.getByRole('alert')).toContainText('The one from here is now “Knaves 2”');
  await expectNoBarriers(laptop);
  await saved(laptop);
  await laptop.reload();
  await expect(nameOn(laptop)).toHaveValue('Knaves 2');
  await phone.goto('/workshop');
  await expect(phone.getByRole('listitem')).toHaveText([/Queens/, /Knaves 2/]);
});

test('a table is not saved over another device’s changes to it', async ({ venue }) => {
  venue.allowError(/409/);
  const laptop = await venue.newPage();
  await setUp(laptop, 'Play the bot');
  const editor = await layShack(laptop, 'Flats', 10);
  await press(laptop, 'Save');
  await expect(editor).toContainText('Saved.');
  const phone = await secondDevice(venue, laptop);
  await phone.goto('/workshop');
  await press(phone, 'Edit');
  await press(phone, 'Clear');
  await press(phone, 'Save over the old one');
  await expect(phone.getByRole('dialog')).toContainText('Saved.');

  await editor.getByLabel('Across').fill('11');
  await press(laptop, 'Save over the old one');
  await expect(editor).toContainText('so this is saved as “Flats 2”');
});

test('a force and a table are shared by link until their owner stops, and the bin gives them back', async ({
  venue,
}) => {
  venue.allowError(/404/);
  const owner = await venue.newPage();
  await buildCrew(owner, 'Dust Drovers');
  await addPhoto(owner.getByRole('region', { name: 'The open unit' }), 'Add a picture');
  await expect(owner.getByRole('button', { name: 'No picture' })).toBeVisible();
  await press(owner, 'Share');
  const link = await owner.getByLabel('Anyone with this link').inputValue();
  const reader = await venue.visit(link);
  await expect.poll(() => magentaIn(reader.locator('.force-gallery'))).toBeGreaterThan(100);
  await expectNoBarriers(reader);
  await press(reader, 'Save to my Workshop');
  await saved(reader);
  await press(owner, 'Stop sharing');
  await expect(owner.getByRole('dialog')).toContainText('It is private again');
  await press(owner, 'Close');
  expect(await exportFrom(reader)).toBe(await exportFrom(owner));
  await reader.goto(link);
  await expect(reader.getByRole('main')).toContainText('Nothing is shared at this link');

  await setUp(owner, 'Play the bot');
  const editor = await layShack(owner, 'Flats', 10);
  await addPhoto(editor, 'Add a battle mat');
  await expect(editor.getByRole('button', { name: 'No mat' })).toBeVisible();
  await press(owner, 'Save');
  await expect(editor).toContainText('Saved.');
  await owner.goto('/workshop');
  const row = owner.getByRole('region', { name: 'Tables' }).getByRole('listitem');
  await row.getByRole('button', { name: 'Delete' }).click();
  await owner.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(row).toHaveCount(0);
  await owner.reload();
  await expect(owner.getByRole('region', { name: 'Bin' })).toContainText('30 days left');
  await expectNoBarriers(owner);
  await press(owner, 'Restore');
  await row.getByRole('button', { name: 'Share' }).click();
  await reader.goto(await owner.getByLabel('Anyone with this link').inputValue());
  await expect.poll(() => magentaIn(reader.getByRole('img', { name: 'Map of' }))).toBeGreaterThan(10_000);
  await press(reader, 'Save to my Workshop');
  await expect(reader.getByRole('listitem', { name: 'Flats' })).toBeVisible();
});

test('an old item that the server refuses stays usable, and moves once it is mended', async ({ venue }) => {
  venue.allowError(/413/);
  const page = await venue.visit('/replay');
  const text = `name: Vast\n#${'x'.repeat(3_200_000)}`;
  const sizes = { ogre: { shape: 'round', width: 40, depth: 40 } };
  const unsaved = { system: 'skirmish', width: 91_440, depth: 60_960, file: { name: 'Half', terrain: [] } };
  await plant(page, 'scenarios', { vast: { format: 1, text }, small: { format: 1, text: 'name: Small' } });
  await plant(page, 'unsaved-tables', { 'skirmish 91440 60960': { ...unsaved, source: '' } });
  await page.evaluate((bases) => localStorage.setItem('sandtable.bases', bases), JSON.stringify(sizes));
  await page.goto('/workshop');
  const row = page
    .getByRole('region', { name: 'Scenarios' })
    .getByRole('listitem')
    .filter({ hasText: 'Only this' });
  await expect(row).toContainText('An item may be at most 3 MB');
  expect(await exportFrom(row)).toBe(text);
  await expect.poll(() => oldKeys(page)).toEqual(['vast']);

  await page.goto('/scenario/vast');
  await page.getByRole('textbox', { name: 'The scenario’s YAML' }).press('Control+a');
  await page.keyboard.insertText('name: Cut');
  await expect.poll(() => oldKeys(page)).toEqual([]);
  expect((await (await page.request.get('/api/me/library')).json()).items).toMatchObject([
    { contents: { sizes } },
    { key: 'small' },
    { key: 'vast', contents: { text: 'name: Cut' } },
    { contents: unsaved },
  ]);
});
