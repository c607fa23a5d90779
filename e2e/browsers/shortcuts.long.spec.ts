import type { Page } from '@playwright/test';
import { cattleDrive, SMALL_FORCES } from '../gestures/tables.ts';
import { expect, test } from '../harness/test.ts';

test.use({ forces: SMALL_FORCES });

const CONTROL = 2;

/** Playwright's own keyboard has only the American layout. */
async function strike(page: Page, key: string, code: string, modifiers = 0): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const type of ['rawKeyDown', 'keyUp'] as const)
    await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
}

test('shortcuts work on a Russian keyboard, and after a click on the timeline', async ({ venue, server }) => {
  const [ann] = await cattleDrive(venue, server);
  await ann.presses('Take the west strip');
  await strike(ann.page, 'я', 'KeyZ', CONTROL);
  await expect(ann.prompt).toHaveText('Choose a Setup Area');
  await ann.presses('Take the west strip');
  await strike(ann.page, 'ь', 'KeyM');
  await expect(ann.button('Measure')).toHaveAttribute('aria-pressed', 'true');

  const { page, game } = await venue.sit(await venue.visit(ann.page.url().replace('/play/', '/watch/')));
  const [sound, slider, speed] = [
    page.getByRole('button', { name: 'Sound', exact: true }),
    page.getByRole('slider', { name: 'Moment' }),
    page.getByLabel('Speed'),
  ];
  await slider.click({ position: { x: 1, y: 5 } });
  await expect(page.locator('.game')).not.toHaveAttribute('data-revision', `${game.revision}`);
  for (const control of [slider, speed]) {
    await control.focus();
    const before = await sound.getAttribute('aria-pressed');
    await page.keyboard.press('s');
    await expect(sound).not.toHaveAttribute('aria-pressed', `${before}`);
  }

  await test.step('the list of speeds keeps up and down, and leaves left and right to the timeline', async () => {
    const chosen = await speed.inputValue();
    await page.keyboard.press('ArrowRight');
    await expect(slider).not.toHaveValue('1');
    await expect(speed).toHaveValue(chosen);
    await page.keyboard.press('ArrowDown');
    await expect(speed).not.toHaveValue(chosen);
  });
});
