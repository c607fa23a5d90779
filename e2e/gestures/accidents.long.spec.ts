import type { Locator, Page } from '@playwright/test';
import { expectNoBarriers } from '../harness/axe.ts';
import { middleOf } from '../harness/deliberate.ts';
import type { Player } from '../harness/player.ts';
import type { Server } from '../harness/server.ts';
import { expect, test } from '../harness/test.ts';
import { Toucher, UPRIGHT } from '../harness/toucher.ts';
import type { Venue } from '../harness/venue.ts';
import { cattleDrive, SMALL_FORCES } from './tables.ts';

test.use({ forces: SMALL_FORCES });

/** Ann's first Turn. Boss stands at (10, 11.5), and can see Chief. */
async function faceOff(venue: Venue, server: Server): Promise<Player> {
  const [ann, bob] = await cattleDrive(venue, server);
  await ann.presses('Take the west strip');
  for (const player of [bob, ann, bob, ann, bob]) await player.presses('Place for me');
  for (const [player, x, y] of [
    [ann, 5, 14],
    [bob, 31, 2],
  ] as const) {
    await player.clicks([x, 12]);
    await player.clicks([x, y]);
    await player.presses('Ready');
  }
  await ann.drags('Boss', [10, 11.5]);
  return ann;
}

/** `between` is whatever the first click brings about. */
async function doubleClick(button: Locator, between: () => Promise<unknown>): Promise<void> {
  const { mouse } = button.page();
  await button.click();
  await between();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

/** Both strokes carry the same time, so a slow machine cannot part them. */
async function strikeTwice(page: Page, key: string, between: () => Promise<unknown>): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const strike = async () => {
    for (const type of ['keyDown', 'keyUp'] as const)
      await session.send('Input.dispatchKeyEvent', { type, key, timestamp });
  };
  await strike();
  await between();
  await strike();
}

test('a mouse and the keys give no command by accident', async ({ venue, server }) => {
  const ann = await faceOff(venue, server);
  const { page, game } = ann;
  const { revision } = game;
  const ghost = page.locator('.tabletop .label').getByText(/″ of /);

  await test.step('a drag is cancelled by a release outside the window, and by losing focus or capture', async () => {
    const interruptions = [
      () => page.mouse.move(-20, 300),
      () => page.evaluate(() => dispatchEvent(new Event('blur'))),
      () =>
        ann.canvas.evaluate((canvas) => canvas.releasePointerCapture(1)).then(() => ann.pointsAt([7, 17])),
    ];
    for (const interrupt of interruptions) {
      await ann.picksUp('Hand');
      await ann.pointsAt([8, 17]);
      await expect(ghost).toBeVisible();
      await interrupt();
      await expect(ghost).toBeHidden();
      await ann.letsGo();
      await ann.pointsAt([7, 18]);
      await expect(ghost).toBeHidden();
    }
  });

  await test.step('a key that repeats during a click does not make it a double one', async () => {
    await ann.selects('Boss');
    await ann.pointsAt('Hand');
    await page.keyboard.down('Alt');
    await page.mouse.down();
    await page.keyboard.down('Alt');
    await page.mouse.up();
    await page.keyboard.up('Alt');
    await expect(ann.prompt).toContainText('Hand ·');
  });

  await test.step('a double click does not spend a Ploy, and Escape puts it back', async () => {
    await ann.arms('Ploys & Chems');
    await doubleClick(ann.button('Teamwork'), () => expect(ann.forecast).toContainText('End this Turn'));
    await expect(ann.cardButton('Confirm')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(ann.forecast).toBeHidden();
  });

  await test.step('nor does a held Enter', async () => {
    await ann.arms('Ploys & Chems');
    await ann.button('Teamwork').focus();
    for (let times = 0; times < 3; times += 1) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expect(ann.cardButton('Confirm')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('E struck twice declines one question', async () => {
    await ann.selects('Boss');
    await server.loadDice(10, 10, 10);
    await ann.clicks('Chief');
    expect(game.revision).toBe(revision + 1);
    await strikeTwice(page, 'e', () => expect(ann.prompt).toContainText('End the Turn'));
    await ann.presses('Teamwork');
    expect(game.revision).toBe(revision + 3);
  });

  await test.step('a double click leaves a dialog open, and a held Enter does not answer one', async () => {
    const dialog = page.getByRole('dialog');
    await doubleClick(ann.button('Menu'), () => expect(dialog).toBeVisible());
    await ann.button('Concede').focus();
    for (let times = 0; times < 3; times += 1) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await ann.arms('Keep playing');
    await page.keyboard.press('Escape');
  });

  await test.step('a double click on Undo takes back two commands', async () => {
    await doubleClick(ann.button('Undo'), () => ann.reaches(revision + 4));
    await expect(ann.prompt).toContainText('Roll 3 misses again?');
  });
});

test.describe(() => {
  test.use({ forces: {} });

  test('a double click does not press the button that slides under it', async ({ venue }) => {
    const [ann] = await venue.seatPlayers({ scenario: 'cattle-drive' });
    await ann.arms('Menu');
    await ann.confirms('Concede');
    const keep = ann.button('Keep this force, and begin its story');
    await doubleClick(keep, async () => {
      await expect(ann.result).toContainText('Added to the story');
      const { x, y } = await middleOf(ann.button('Rematch'));
      await ann.page.mouse.move(x, y);
    });
    // Had it been pressed, it would say that it is waiting.
    await ann.arms('Rematch');
    await expect(ann.button('Rematch')).toBeHidden();
  });
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: UPRIGHT });

  test('a finger gives no command by accident', async ({ venue, server }) => {
    const { page, game } = await faceOff(venue, server);
    const ann = new Toucher(page, game);
    const { revision } = game;

    await test.step('one tap, or a double tap, only says what a Ploy does', async () => {
      await ann.arms('Ploys & Chems');
      await ann.doubleTaps(await middleOf(ann.button('Teamwork')));
      await expect(ann.forecast).toContainText('Teamwork (Ploy)End this Turn, and take another');
      await expectNoBarriers(page);
      await ann.arms(ann.cardButton('Cancel'));
    });

    await test.step('quick taps on two neighbouring buttons press both', async () => {
      const [fit, menu] = [await middleOf(ann.button('Fit the table')), await middleOf(ann.button('Menu'))];
      await ann.doubleTaps({ ...fit, x: fit.x + 6 }, { ...menu, x: menu.x - 6 });
      await expect(page.getByRole('dialog')).toBeVisible();
      await ann.arms('Close');
    });

    await test.step('a double tap on an enemy, or beside one, only shows the odds', async () => {
      await ann.taps('Boss');
      for (const place of ['Chief', [31, 13.4]] as const) {
        await ann.doubleTaps(await ann.fingerAt(place));
        await expect(ann.cardButton('Open Fire')).toBeVisible();
        await ann.arms(ann.cardButton('Cancel'));
      }
      await server.loadDice(10, 10, 10);
      await ann.tapsTwice('Chief');
      expect(game.revision).toBe(revision + 1);
    });

    await test.step('an answer shows its odds first', async () => {
      await ann.doubleTaps(await middleOf(ann.button('Lucky Break')));
      await expect(ann.forecast).toContainText(/It costs a Ploy Token.*With Lucky Break/);
      await server.loadDice(10, 10, 10);
      await ann.presses('Lucky Break');
      expect(game.revision).toBe(revision + 2);
    });
  });
});
