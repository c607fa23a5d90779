// A phone's close view, with the motion that the other tests turn off.

import { expect, test } from '../harness/test.ts';
import { Toucher, UPRIGHT } from '../harness/toucher.ts';
import { viewOf } from '../overlay/sources.ts';
import { setUp } from '../systems/skirmish/opening.ts';
import { cattleDrive, SMALL_FORCES } from './tables.ts';

test.use({ forces: SMALL_FORCES, hasTouch: true });

test('a double tap does not stop the camera half way to a model', async ({ venue, server }) => {
  const players = await cattleDrive(venue, server);
  await players[0].presses('Take the west strip');
  await setUp(players, 0);
  const { page, game } = players[0];
  const ann = new Toucher(page, game);
  await page.setViewportSize(UPRIGHT);
  await ann.arms('Fit the table');
  await page.emulateMedia({ reducedMotion: 'no-preference' });

  await ann.doubleTaps(await ann.fingerAt('Boss'));
  await expect(ann.prompt).toContainText('Boss');
  await expect.poll(async () => (await viewOf(page)).width).toBeLessThan(11);
});
