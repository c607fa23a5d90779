import { launchOptions } from '../harness/chromium.ts';
import { analyse, photograph } from '../harness/pixels.ts';
import { expect, test } from '../harness/test.ts';

test.use({ launchOptions: launchOptions({ webgl: true }), viewport: { width: 1000, height: 640 } });

test('WebGL draws the table, and draws it again each time its context is lost', async ({ venue, server }) => {
  const { seats } = await server.startGame({ scenario: 'trapped' });
  const bob = await venue.sit(await venue.visit(seats[1]));
  const look = async () => analyse(bob, await photograph(bob));
  await expect.poll(async () => (await look()).warmth).toBeGreaterThan(0.3);
  const drawn = await photograph(bob);
  expect((await analyse(bob, drawn)).colours).toBeGreaterThan(2000);

  const gpu = await bob.canvas.evaluateHandle((canvas: HTMLCanvasElement) => {
    const extension = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
    if (!extension) throw new Error('The table is not drawn with WebGL');
    return extension;
  });
  for (const _ of ['once', 'twice']) {
    await gpu.evaluate((extension) => extension.loseContext());
    await expect.poll(async () => (await look()).warmth).toBeLessThan(0.05);
    await gpu.evaluate((extension) => extension.restoreContext());
    await expect.poll(async () => drawn.equals(await photograph(bob))).toBe(true);
  }

  await bob.clicks([12, 15]);
  await expect(bob.prompt).toContainText('Waiting for Ann');
  await expect.poll(async () => drawn.equals(await photograph(bob))).toBe(false);
});
