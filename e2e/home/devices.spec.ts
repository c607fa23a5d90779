import type { Page } from '@playwright/test';
import { expectNoBarriers } from '../harness/axe.ts';
import { INSECURE_HOST } from '../harness/chromium.ts';
import { press, scenarioCard, setPace } from '../harness/lobby.ts';
import { BRISK_MS } from '../harness/server.ts';
import { expect, test } from '../harness/test.ts';

const CREW = 'Salt Kings';

/** As Safari does after a week away. */
async function clearScriptStorage(page: Page): Promise<void> {
  const { origin } = new URL(page.url());
  await page.evaluate(() => sessionStorage.clear());
  await page.goto('about:blank');
  const devtools = await page.context().newCDPSession(page);
  const storageTypes = 'local_storage,indexeddb,cache_storage,service_workers';
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes });
}

async function secretLink(page: Page, label: string): Promise<string> {
  const field = page.getByLabel(label, { exact: true });
  await field.locator('..').getByRole('button', { name: 'Show the link' }).click();
  await expect(field).toHaveValue(/#/);
  return field.inputValue();
}

function ownGame(page: Page) {
  return page.getByRole('region', { name: 'Your games' }).getByRole('link', { name: /Trapped!/ });
}

test('over plain http, a crew and a game outlive cleared storage, reach a second device, and are recovered', async ({
  venue,
  server,
}) => {
  const site = server.url.replace('127.0.0.1', INSECURE_HOST);
  async function expectBoth(page: Page): Promise<void> {
    await page.goto(`${site}/workshop`);
    await expect(page.getByRole('region', { name: 'Skirmish forces' })).toContainText(CREW);
    await page.goto(site);
    await expect(ownGame(page)).toContainText('Ann');
  }
  const laptop = await venue.visit(`${site}/workshop`);

  await test.step('build a crew, and start a game', async () => {
    expect(await laptop.context().cookies()).toEqual([]);
    await press(laptop, 'Dust Drovers');
    await expect(laptop.getByRole('status')).toContainText('Saved');
    const saved = laptop.waitForResponse((response) => response.request().method() === 'PUT');
    await laptop.getByRole('region', { name: 'The crew' }).getByLabel('Name').fill(CREW);
    await saved;
    await laptop.getByRole('link', { name: 'You', exact: true }).click();
    const renamed = laptop.waitForResponse('**/api/me');
    await laptop.getByLabel('Your name').fill('Ann');
    await laptop.keyboard.press('Tab');
    await renamed;

    await setPace(laptop, BRISK_MS);
    await laptop.goto(site);
    await scenarioCard(laptop, 'Trapped!').getByRole('button', { name: 'Play the bot' }).click();
    await laptop.getByRole('radio', { name: CREW }).check();
    await press(laptop, 'Start the game');
    await expect(laptop).toHaveURL(/\/play\//);
    expect(await laptop.evaluate(() => [isSecureContext, document.cookie])).toEqual([false, '']);
  });

  await clearScriptStorage(laptop);
  await expectBoth(laptop);
  await laptop.getByRole('link', { name: 'Get a recovery link' }).click();
  await press(laptop, 'Make a recovery link');
  const recovery = await secretLink(laptop, 'Your recovery link');

  const phone = await test.step('link a second device, and move from it', async () => {
    await press(laptop, 'Add a device');
    const page = await venue.visit(await secretLink(laptop, 'Device link'));
    await expect(page.getByRole('main')).toContainText('Ann');
    expect(await page.context().cookies()).toEqual([]);
    await press(page, 'Add this device');
    await expect(laptop.getByText('has been added')).toBeVisible();
    await expectNoBarriers(laptop);
    await ownGame(page).click();
    await (await venue.sit(page)).presses('Place for me');
    return page;
  });

  await test.step('lose both, and recover', async () => {
    await Promise.all([laptop.context().close(), phone.context().close()]);
    const page = await venue.visit(`${site}/me`);
    await page.getByPlaceholder('Paste the link').fill(recovery);
    await page.keyboard.press('Enter');
    await press(page, 'Recover everything');
    await expect(page).toHaveURL(`${site}/`);
    await expectBoth(page);
  });
});
