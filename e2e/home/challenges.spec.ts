import type { Page } from '@playwright/test';
import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';

function chatOf(page: Page) {
  return page.getByRole('region', { name: 'Chat', exact: true });
}

async function say(page: Page, text: string): Promise<void> {
  await page.getByLabel('Message').fill(text);
  await page.keyboard.press('Enter');
  await expect(chatOf(page)).toContainText(text);
}

test('strangers meet by a challenge, agree terms, and take their talk to the table', async ({ venue }) => {
  const host = await venue.visit('/');
  await press(host, 'Post a challenge');
  await host.getByLabel('Your name').fill('Ann');
  await host.getByRole('combobox', { name: 'Scenario' }).selectOption('trapped');
  await press(host, 'Post the challenge');
  await expect(host.getByText('Your challenge is on the front page')).toBeVisible();

  const guest = await venue.visit('/');
  const row = guest.getByRole('region', { name: 'Find a game' }).getByRole('link');
  await expect(row).toContainText(/Trapped!.*Ann.*Live, no clock/);
  const late = await venue.visit((await row.getAttribute('href')) ?? '');
  await row.click();
  await guest.getByLabel('Your name').fill('Bob');
  await say(guest, '<i>Now?</i>');
  await expect(chatOf(host)).toContainText('Bob <i>Now?</i>');
  await say(late, 'Pick me');
  await say(host, 'Yes, now');
  await expect(chatOf(guest)).toContainText('Ann Yes, now');

  await press(guest, 'Join');
  await expect(late.getByRole('heading', { level: 1 })).toHaveText('This challenge is no longer open');
  await host.getByRole('tab', { name: 'Chat' }).click();
  await expect(chatOf(host).getByRole('listitem')).toHaveText(['Bob <i>Now?</i>', 'Ann Yes, now']);
});
