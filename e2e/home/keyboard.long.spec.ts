import type { Locator, Page } from '@playwright/test';
import { expect, test } from '../harness/test.ts';

const MOST_STOPS = 100;

async function tabTo(target: Locator): Promise<void> {
  await target.waitFor();
  const hasFocus = () => target.evaluate((element) => element === document.activeElement);
  for (let stops = 0; stops < MOST_STOPS && !(await hasFocus()); stops += 1)
    await target.page().keyboard.press('Tab');
  await expect(target).toBeFocused();
}

async function enter(page: Page, name: string): Promise<void> {
  await tabTo(page.getByRole('button', { name, exact: true }).first());
  await page.keyboard.press('Enter');
}

test('in the builder, arrows choose and only Add adds', async ({ venue }) => {
  const page = await venue.visit('/workshop');
  await enter(page, 'Dust Drovers');
  const models = page.getByRole('region', { name: 'Models' }).getByRole('listitem');
  await tabTo(page.getByLabel('What to add to Models'));
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(models).toHaveCount(8);
  await enter(page, 'Add to Models');
  await expect(models.nth(8)).toContainText('Wrangler');

  await enter(page, 'Move up');
  await expect(models.nth(7)).toContainText('Wrangler');
  await page.keyboard.press('Enter');
  await expect(models.nth(6)).toContainText('Wrangler');
});

test('a table is edited and a game is begun by keys', async ({ venue }) => {
  const page = await venue.visit('/');
  await enter(page, 'Play the bot');
  await enter(page, 'Edit the table');
  await enter(page, 'shack 1');
  const across = page.getByLabel('Across');
  await expect(across).toBeFocused();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('11');
  await enter(page, 'Use this table');
  await expect(page.getByRole('radio', { name: 'My table' })).toBeChecked();
  await expect(page.getByRole('button', { name: 'Edit the table' })).toBeFocused();
  await enter(page, 'Start the game');
  await expect(page).toHaveURL(/\/play\//);
  await venue.sit(page);
});
