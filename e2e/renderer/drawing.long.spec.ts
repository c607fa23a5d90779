import type { Page } from '@playwright/test';
import { analyse, photograph } from '../harness/pixels.ts';
import { expectAgreement } from '../harness/screen.ts';
import { expect, test } from '../harness/test.ts';

declare global {
  interface Window {
    /** How many animation frames the page asks for while this many go by. */
    framesRequestedDuring(frames: number): Promise<number>;
    framesRequested: number;
  }
}

async function countFrames(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame.bind(window);
    window.framesRequested = 0;
    window.requestAnimationFrame = (callback) => {
      window.framesRequested += 1;
      return request(callback);
    };
    window.framesRequestedDuring = async (frames) => {
      const before = window.framesRequested;
      for (let frame = 0; frame < frames; frame += 1) await new Promise(request);
      return window.framesRequested - before;
    };
  });
}

test('the table is drawn without WebGL', async ({ venue, server }) => {
  const { watch } = await server.startGame({ scenario: 'cattle-drive' });
  const spectator = await venue.sit(await venue.visit(watch));
  expect(await spectator.canvas.evaluate((canvas: HTMLCanvasElement) => !!canvas.getContext('2d'))).toBe(
    true,
  );
  const look = async () => analyse(spectator, await photograph(spectator));
  await expect.poll(async () => (await look()).warmth).toBeGreaterThan(0.3);
  expect((await look()).colours).toBeGreaterThan(2000);
});

test('an idle table asks for no animation frames', async ({ venue, server }) => {
  const { seats } = await server.startGame({ scenario: 'trapped' });
  const page = await venue.newPage();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await countFrames(page);
  await page.goto(seats[1]);
  const bob = await venue.sit(page);

  await bob.clicks([12, 15]);
  await page.mouse.wheel(0, -200);
  await expect.poll(() => page.evaluate(() => window.framesRequestedDuring(120))).toBe(0);
  expect(await page.evaluate(() => window.framesRequested)).toBeGreaterThan(0);
});

test('a tab that gets no frames keeps up, and draws the present when they return', async ({
  venue,
  server,
}) => {
  const { seats, watch } = await server.startGame({ scenario: 'trapped' });
  const page = await venue.newPage();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto(watch);
  const hidden = await venue.sit(page);
  await expect
    .poll(async () => (await analyse(hidden, await photograph(hidden))).warmth)
    .toBeGreaterThan(0.3);
  // A headless tab is never really hidden, so its frames are held back as a browser would hold them.
  const tab = await page.evaluateHandle(() => {
    const request = window.requestAnimationFrame;
    const held: FrameRequestCallback[] = [];
    window.requestAnimationFrame = (callback) => held.push(callback);
    return {
      show() {
        window.requestAnimationFrame = request;
        for (const callback of held) window.requestAnimationFrame(callback);
      },
    };
  });
  const drawing = () =>
    page.evaluate(() => document.querySelector<HTMLCanvasElement>('.tabletop canvas')?.toDataURL());

  const [ann, bob] = [
    await venue.sit(await venue.visit(seats[0])),
    await venue.sit(await venue.visit(seats[1])),
  ];
  const before = await drawing();
  await bob.clicks([12, 15]);
  await ann.clicks([24, 9]);
  await expectAgreement(ann, hidden);
  expect((await drawing()) === before).toBe(true);

  await Promise.all([ann.page.close(), bob.page.close()]);
  await tab.evaluate(({ show }) => show());
  const fresh = await venue.sit(await venue.visit(watch));
  await expect.poll(async () => (await photograph(hidden)).equals(await photograph(fresh))).toBe(true);
});
