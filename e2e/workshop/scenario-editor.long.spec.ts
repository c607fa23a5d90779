import type { Page } from '@playwright/test';
import { expectNoBarriers } from '../harness/axe.ts';
import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import { UPRIGHT } from '../harness/toucher.ts';

type Spot = readonly [number, number];

const mapOf = (page: Page) => page.getByRole('application', { name: 'Edit the map' });
const textOf = (page: Page) => page.getByRole('textbox', { name: 'The scenario’s YAML' });

/** Where a spot on The Depot Job's 30″ table is on the screen. */
async function pixelOf(page: Page, [across, down]: Spot) {
  const { x = 0, y = 0, width = 0 } = (await mapOf(page).boundingBox()) ?? {};
  return { x: x + (across * width) / 30, y: y + (down * width) / 30 };
}

async function hold(page: Page, from: Spot, to: Spot): Promise<void> {
  const [start, end] = [await pixelOf(page, from), await pixelOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
}

async function drag(page: Page, from: Spot, to: Spot): Promise<void> {
  await hold(page, from, to);
  await page.mouse.up();
}

test('the text follows the map, by mouse and by keys, and completes what is typed', async ({ venue }) => {
  const page = await venue.visit('/workshop');
  await press(page, 'The Depot Job');
  const text = textOf(page);

  await press(page, 'Rectangle');
  await drag(page, [15, 8], [21, 16]);
  await expect(text).toContainText('- { id: region-1, x: [15, 21], y: [8, 16] }');
  await drag(page, [21, 16], [22.1, 14.4]);
  await drag(page, [18, 10], [19, 10]);
  await expect(text).toContainText('x: [16, 23], y: [8, 14.5]');
  await press(page, 'Undo');
  await expect(text).toContainText('x: [15, 22], y: [8, 14.5]');

  await hold(page, [11, 4], [20, 4]);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await drag(page, [11, 4], [2, 25]);
  await expect(text).toContainText('name: batteries, at: [2, 23.5] }');
  await expect(page.locator('.cm-activeLine')).toContainText('batteries');

  await page.getByLabel('Selected on the map').selectOption('Zone: road');
  await mapOf(page).focus();
  for (const key of ['Shift+ArrowRight', 'Shift+ArrowRight', 'ArrowRight', 'ControlOrMeta+z'])
    await page.keyboard.press(key);
  await expect(text).toContainText('side: attacker, x: [0, 5], y: [0, 24]');
  await page.keyboard.press('Delete');
  await expect(page.getByRole('alert')).toContainText('setupAreas: must have at least 2 entries');

  await page.getByRole('button', { name: 'Marker' }).press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowUp');
  await expect(text).toContainText('- { id: markers-1, at: [[15, 11.5]] }');
  await expect(text).toContainText('# An example to start from');
  await expectNoBarriers(page);

  await page.locator('.cm-line', { hasText: 'rule: bounty' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type('\n- { rule: hol');
  await expect(page.locator('.cm-completionInfo')).toContainText('Says who holds');
  await page.getByRole('option', { name: 'hold' }).click();
  await page.keyboard.type(', regi');
  await page.getByRole('option', { name: 'region', exact: true }).click();
  await page.getByRole('option', { name: 'region-1', exact: true }).click();
  await page.keyboard.type(' }');
  await expect(text).toContainText('  - { rule: hold, region: region-1 }');
});

test('a finger draws and drags on a phone, and the page stays still', async ({ venue }) => {
  const page = await venue.newPage();
  await page.setViewportSize(UPRIGHT);
  const screen = await page.context().newCDPSession(page);
  await screen.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  async function swipe(...spots: Spot[]): Promise<void> {
    for (const [index, spot] of spots.entries()) {
      const type = index === 0 ? 'touchStart' : 'touchMove';
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [await pixelOf(page, spot)] });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  await page.goto('/workshop');
  await press(page, 'The Depot Job');
  await press(page, 'Circle');
  await mapOf(page).scrollIntoViewIfNeeded();
  const before = await mapOf(page).boundingBox();
  await swipe([19, 12], [19, 14], [19, 15]);
  await swipe([19, 12], [19, 9], [20, 6]);
  await expect(textOf(page)).toContainText('shape: circle, at: [20, 6], radius: 3 }');
  expect(await mapOf(page).boundingBox()).toEqual(before);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(UPRIGHT.width);
});
