import { scenarioCard } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';

/** Longer than a page takes to bring up its first tip. */
const QUIET_MS = 3000;

test('tips explain a game against the bot, each once, until they are turned off', async ({
  venue,
  server,
}) => {
  // Ann wins the roll-off, so the game waits for her.
  await server.loadDice(2, 7);
  const page = await venue.visit('/');
  await scenarioCard(page, 'Cattle Drive').getByRole('button', { name: 'Play the bot' }).click();
  await page.getByRole('button', { name: 'Start the game' }).click();
  const ann = await venue.sit(page);
  const tip = page.getByRole('complementary', { name: 'Tip' });

  await test.step('the question in hand is explained first', async () => {
    await expect(tip).toContainText('The Roll Off');
    await tip.hover();
    await expect(tip.getByRole('link')).toHaveAttribute('href', /\/rules\/cattle-drive#roll-off$/);
    await expect(page.getByRole('status').filter({ hasText: 'The Roll Off' })).toBeAttached();
    await ann.arms('Got it');
  });

  await test.step('it does not come twice', async () => {
    await page.reload();
    await expect(tip).toBeVisible();
    expect(await tip.getByRole('heading').textContent()).toBe('Winning');
  });

  await test.step('none comes once they are off', async () => {
    await ann.arms('No more tips');
    await expect(tip).toBeHidden();
    await page.reload();
    await ann.catchUp();
    await page.waitForTimeout(QUIET_MS);
    expect(await tip.count()).toBe(0);
  });

  await test.step('the menu starts them over', async () => {
    await ann.arms('Menu');
    await ann.arms('Start the tips over');
    await ann.arms('Close');
    await expect(tip).toContainText('The Roll Off');
  });
});
