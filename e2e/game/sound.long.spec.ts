import type { Page } from '@playwright/test';
import { cattleDrive, SMALL_FORCES } from '../gestures/tables.ts';
import { expect, test } from '../harness/test.ts';

test.use({ forces: SMALL_FORCES, contextOptions: { reducedMotion: 'no-preference' } });

/** Gives a function that says how many sounds have begun since it was last asked. */
async function listen(page: Page): Promise<() => Promise<number>> {
  const heard = await page.evaluateHandle(() => {
    const tally = { count: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      tally.count += 1;
      start.call(this, when);
    };
    return tally;
  });
  return () =>
    heard.evaluate((tally) => {
      const { count } = tally;
      tally.count = 0;
      return count;
    });
}

test('sound can be muted and motion stilled, and both outlast a reload', async ({ venue, server }) => {
  const [ann, bob] = await cattleDrive(venue, server);
  await ann.presses('Take the west strip');
  const sounds = await listen(ann.page);
  await bob.presses('Place for me');
  await expect.poll(sounds).toBeGreaterThan(0);

  await ann.arms('Sound');
  await expect(ann.page.locator('[data-says=sound]')).toHaveText('Sound is off');
  await sounds();
  for (const player of [ann, bob]) await player.presses('Place for me');
  await expect(ann.prompt).toContainText('4 of 5');
  expect(await sounds()).toBe(0);

  await ann.arms('Menu');
  await expect(ann.page.getByRole('dialog')).toHaveCSS('animation-duration', '0.16s');
  await ann.page.getByLabel('Less motion').check();
  await ann.page.reload();
  await expect(ann.button('Sound')).toHaveAttribute('aria-pressed', 'false');
  await ann.arms('Menu');
  await expect(ann.page.getByRole('dialog')).toHaveCSS('animation-duration', '0s');
});
