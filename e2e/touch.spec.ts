import type { Inches } from './harness/places.ts';
import { expect, test } from './harness/test.ts';
import { SMALL_CREWS } from './skirmish/small-crews.ts';

test.use({ forces: SMALL_CREWS, hasTouch: true });

test('a second finger in the middle of a drag drops nothing, and pinches', async ({ venue, server }) => {
  await server.loadDice(2, 7);
  const [ann, bob] = await venue.seatPlayers({ scenario: 'cattle-drive', forces: ['herders', 'raiders'] });
  await ann.presses('Take the west strip');
  for (const player of [bob, ann, bob, ann, bob, ann]) await player.presses('Place for me');
  await ann.drags('Boss', [5, 12]);
  const { revision } = ann.game;

  // Playwright's own touchscreen has only one finger.
  const screen = await ann.page.context().newCDPSession(ann.page);
  const finger = async (id: number, at: Inches) => ({ id, ...(await ann.pixelAt(at)) });
  type Finger = Awaited<ReturnType<typeof finger>>;
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Finger[]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const inch = async () => (await finger(0, [1, 0])).x - (await finger(0, [0, 0])).x;

  async function dragBoss(to: Inches): Promise<Finger> {
    const first = await finger(0, to);
    await touch('touchStart', await finger(0, ann.placeOf('Boss')));
    await touch('touchMove', { ...first, y: first.y - 5 });
    await touch('touchMove', first);
    await expect(ann.page.locator('.tabletop')).toHaveCSS('--cursor', 'grabbing');
    return first;
  }

  for (const liftedFirst of [0, 1]) {
    await test.step(`finger ${liftedFirst + 1} is lifted first`, async () => {
      const before = await inch();
      const first = await dragBoss([4, 14]);
      const second = { ...first, id: 1, x: first.x + 200 };
      await touch('touchStart', first, second);
      await expect(ann.page.locator('.tabletop')).not.toHaveCSS('--cursor', 'grabbing');
      const spreadBy = (spread: number): [Finger, Finger] => [
        { ...first, x: first.x - spread },
        { ...second, x: second.x + spread },
      ];
      for (const spread of [5, 10, 20]) await touch('touchMove', ...spreadBy(spread));
      await expect.poll(inch).toBeGreaterThan(before);
      await touch('touchEnd', spreadBy(20)[liftedFirst === 0 ? 0 : 1]);
      await touch('touchEnd');
    });
  }

  await test.step('one finger then moves the model, and that is the only command', async () => {
    await dragBoss([4, 15]);
    await touch('touchEnd');
    await ann.game.until(() => ann.game.revision > revision);
    expect(ann.placeOf('Boss')).toEqual([expect.closeTo(4, 0), expect.closeTo(15, 0)]);
    expect(ann.game.revision).toBe(revision + 1);
  });
});
