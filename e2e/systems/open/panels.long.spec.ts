import type { Page } from '@playwright/test';
import { expectNoBarriers } from '../../harness/axe.ts';
import { pressKey } from '../../harness/deliberate.ts';
import { expect, test } from '../../harness/test.ts';
import { newSource, overflowing, tuneIn } from '../../overlay/sources.ts';

const MARKUP = '<b>Ogres</b>';

function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

test('the players keep their cards, the score and the turn, and agree the result', async ({
  venue,
  server,
}) => {
  const { id, seats } = await server.startGame({ scenario: 'open-table', clockMinutes: 30 });
  const [ann, bob] = [
    await venue.sit(await venue.visit(seats[0])),
    await venue.sit(await venue.visit(seats[1])),
  ];
  const { page } = ann;
  const stream = await tuneIn(
    await newSource(venue, { width: 1280, height: 720 }),
    `/overlay/${id}?layout=broadcast`,
  );
  await expect(stream.locator('.ticker footer')).toHaveText('Setting up');

  await test.step('a tray loses a model and gains a counter', async () => {
    await page.getByRole('tab', { name: 'Forces' }).click();
    const pikemen = page.getByRole('button', { name: /^Pikemen/ });
    await pikemen.click();
    await press(page, 'Take a model off the tray');
    await expect(pikemen).toContainText('14 on the table · 1 lost');
    await page.getByLabel('Another counter').fill('Shaken');
    await page.keyboard.press('Enter');
    await expect(stream.getByLabel('Counters')).toHaveText('Shaken 1');
  });

  await test.step('a card is rewritten, and stays text', async () => {
    await press(page, 'Edit the card');
    await page.getByLabel('Name', { exact: true }).fill(MARKUP);
    await page.getByLabel('Value of stat 1').fill('9″');
    await expectNoBarriers(page);
    await press(page, 'Save');
    await expect(stream.locator('.acting-unit h3')).toHaveText(MARKUP);
    await expect(stream.locator('.acting-unit dd').first()).toHaveText('9″');
    expect(await overflowing(stream)).toEqual([]);
  });

  await test.step('a unit is added, set down, lost and brought back', async () => {
    await press(page, 'Add a unit to Lantern Company');
    await page.getByLabel('Name', { exact: true }).fill('Scouts');
    await page.getByLabel('Models', { exact: true }).fill('3');
    await press(page, 'Add');
    const scouts = page.getByRole('button', { name: /^Scouts/ });
    await expect(scouts).toContainText('3 in reserve');
    await ann.catchUp();
    expect(ann.game.piece('Scouts')).toMatchObject({ band: 5, radius: 1600 });
    await ann.triesToClick([30, 30]);
    await expect(scouts).toContainText('3 on the table');
    await pressKey(page, 'Delete');
    await expect(scouts).toContainText('3 lost');
    await press(page, 'Bring back one of Scouts');
    await press(page, 'Bring back one of Scouts');
    await ann.triesToClick([30, 34]);
    await expect(scouts).toContainText('2 on the table · 1 lost');
  });

  await test.step('a round is begun and scored, and the turn is passed', async () => {
    await pressKey(page, 'g');
    await press(page, 'Begin round 1');
    await page.getByLabel('Score for').fill('the bridge');
    await page.getByLabel('Points', { exact: true }).fill('3');
    await press(page, 'Give 3 points to Lantern Company');
    await expect(bob.score).toHaveText('3 : 0');
    await expect(bob.log).toContainText('score 3 points (the bridge)');
    await expectNoBarriers(page);
    await page.keyboard.press('Escape');
    await pressKey(page, 'e');
    await expect(page).toHaveTitle(/Your turn/);
    await pressKey(page, 'e');
    await expect(bob.page).toHaveTitle(/Your turn/);
    await expect(page.locator('[data-seat="1"] .clock')).toHaveClass(/running/);
  });

  await pressKey(page, 'g');
  await press(page, 'End the game…');
  await press(page, 'Propose it');
  await press(bob.page, 'Agree');
  await expect(stream.getByLabel('Result')).toContainText('Lantern Company win');
  await expect(ann.result).toContainText('Round 1: the bridge');
  await press(page, 'Battle report');
  await expect(page.getByRole('row', { name: MARKUP }).getByRole('cell')).toHaveText([
    '15',
    '1',
    '',
    'Survived',
  ]);
});
