import { expect, test } from '../harness/test.ts';
import { SMALL_CREWS } from '../systems/skirmish/small-crews.ts';

test.use({ forces: SMALL_CREWS });

test('dragging the ground pans, dragging a model does not, and F fits the table again', async ({
  venue,
  server,
}) => {
  await server.loadDice(2, 7);
  const [ann, bob] = await venue.seatPlayers({ scenario: 'cattle-drive', forces: ['herders', 'raiders'] });
  await ann.presses('Take the west strip');
  for (const player of [bob, ann, bob, ann, bob, ann]) await player.presses('Place for me');
  const corner = () => ann.pixelAt([0, 0]);
  const fitted = await corner();

  await ann.drags('Boss', [5, 12]);
  await ann.pointsAt([20, 20]);
  expect(await corner()).toEqual(fitted);

  const { mouse } = ann.page;
  const ground = await ann.pixelAt([20, 20]);
  await mouse.down();
  await mouse.move(ground.x + 100, ground.y - 50, { steps: 5 });
  await mouse.up();
  expect(await corner()).toEqual({
    x: expect.closeTo(fitted.x + 100, -1),
    y: expect.closeTo(fitted.y - 50, -1),
  });

  await ann.page.keyboard.press('f');
  await expect.poll(corner).toEqual(fitted);

  await test.step('a trackpad’s scroll pans', async () => {
    await mouse.wheel(12, 20);
    await expect.poll(corner).toEqual({ x: expect.closeTo(fitted.x - 12), y: expect.closeTo(fitted.y - 20) });
  });

  await test.step('each sits at their own strip, and a turn by hand outlasts a reload', async () => {
    expect([await ann.quarterTurns(), await bob.quarterTurns()]).toEqual([3, 1]);
    await ann.page.keyboard.press('w');
    await ann.page.reload();
    await ann.catchUp();
    expect(await ann.quarterTurns()).toBe(0);
  });

  await test.step('the canvas follows the pixel ratio', async () => {
    const session = await ann.page.context().newCDPSession(ann.page);
    const metrics = { width: 1280, height: 800, deviceScaleFactor: 2, mobile: false };
    await session.send('Emulation.setDeviceMetricsOverride', metrics);
    // A real change of monitor has media queries checked again, but an emulated one needs this.
    await session.send('Emulation.setEmulatedMedia', { media: 'screen' });
    const ratio = (canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth;
    await expect.poll(() => ann.canvas.evaluate(ratio)).toBe(2);
  });
});

test('a pan is no click, even with a token to place', async ({ venue }) => {
  const [ann, bob] = await venue.seatPlayers({ scenario: 'trapped' });
  const { revision } = ann.game;
  const { mouse } = bob.page;
  const ground = await bob.pixelAt([12, 15]);
  await mouse.move(ground.x, ground.y);
  await mouse.down();
  await mouse.move(ground.x + 100, ground.y, { steps: 5 });
  await mouse.up();
  expect((await bob.pixelAt([12, 15])).x).toBeCloseTo(ground.x + 100, -1);

  await bob.clicks([12, 15]);
  expect(ann.game.revision).toBe(revision + 1);
});
