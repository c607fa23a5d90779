import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '../harness/test.ts';
import { exportFrom, oldKeys, plant } from './steps.ts';

// What 0.1.0 left in a browser and on its server, and the files that it exported.
const fixture = (name: string) =>
  readFileSync(new URL(`../../apps/server/fixtures/profile-0.1.0/${name}`, import.meta.url), 'utf8');
const profile = JSON.parse(fixture('browser.json'));
const databases: [string, Record<string, { key: string; createdAt: number; savedAt: number }>][] =
  Object.entries(profile.indexedDB);

const ask = async (page: Page, path: string) => (await page.request.get(`/api/${path}`)).json();

test('a profile from 0.1.0 comes over whole, though the move is cut off and two tabs resume it', async ({
  venue,
  server,
}) => {
  venue.allowError(/ERR_FAILED/);
  await server.restartWith(fixture('server.sql'));
  const page = await venue.visit('/replay');
  await page.evaluate((stored) => Object.assign(localStorage, stored), profile.localStorage);
  for (const [name, items] of databases) await plant(page, name.replace('sandtable-', ''), items);

  await test.step('one item arrives, the answer to the next is lost, and then nothing gets through', async () => {
    let saves = 0;
    await page.route('**/api/me/library/*/*', async (route) => {
      saves += 1;
      if (saves === 1) return route.continue();
      if (saves === 2) await route.fetch();
      return route.abort();
    });
    await page.goto('/');
    await expect(page.getByRole('alert')).toContainText('Only this browser has the latest of 3 items');
    expect((await ask(page, 'me/library')).items).toHaveLength(2);
    await expect.poll(() => oldKeys(page)).toHaveLength(3);
    await page.goto('about:blank');
    await page.unrouteAll();
  });

  const tab = await page.context().newPage();
  await Promise.all([page.goto('/workshop'), tab.goto('/')]);
  await expect.poll(() => oldKeys(page)).toEqual([]);
  await expect.poll(() => ask(page, 'me/games')).toHaveLength(2);
  await tab.close();

  await test.step('the server has each item once, as it was', async () => {
    const { library } = await ask(page, 'me/download');
    const expected = databases.flatMap(([, items]) => Object.values(items));
    expect(library).toHaveLength(expected.length);
    for (const { key, createdAt, savedAt, ...contents } of expected) {
      const item = library.find((each: { key: string }) => each.key === key);
      expect([item.createdAt, item.savedAt, item.contents]).toEqual([createdAt, savedAt, contents]);
    }
  });

  await test.step('with only its cookie, the browser has it all', async () => {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    const crew = 'Salt Kings 🐂';
    await expect(page.getByRole('listitem', { name: 'Pink Flats' })).toBeVisible();
    expect(await exportFrom(page.getByRole('listitem', { name: crew }))).toBe(profile.exports[crew]);
    await page.getByRole('link', { name: crew }).click();
    await expect(page.getByRole('list', { name: 'Games' }).getByRole('listitem')).toHaveText([/Won 0–0/]);
    await page.goto(`/play/${profile.games.playing}`);
    await expect(page.locator('.score-side[data-seat="0"]')).toContainText('You');
  });
});
