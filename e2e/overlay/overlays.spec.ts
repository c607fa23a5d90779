import type { Page } from '@playwright/test';
import { launchOptions } from '../harness/chromium.ts';
import { BRISK_MS } from '../harness/server.ts';
import { expect, test } from '../harness/test.ts';
import { coverage, createGame, newSource, overflowing, tuneIn } from './sources.ts';

const LAYOUTS = ['broadcast', 'table', 'score', 'roll', 'unit'];
const SIZES = [
  { width: 800, height: 600 },
  { width: 1920, height: 1080 },
];

const withWebgl = test.extend({ launchOptions: [launchOptions({ webgl: true }), { scope: 'worker' }] });

/** With no help from the CSS that OBS injects, which a streamer may have replaced. */
async function expectTransparency(page: Page, layout: string): Promise<void> {
  await expect
    .poll(async () => (await coverage(page)).solid)
    .toBeGreaterThan(layout === 'broadcast' ? 0.9 : 0.05);
  // The corner of the page, or the inside of the hole.
  const hole = layout === 'broadcast' && (await page.locator('.frame-hole').boundingBox());
  const part = hole
    ? { x: hole.x + 10, y: hole.y + 10, width: hole.width - 20, height: hole.height - 20 }
    : { x: 0, y: 0, width: 4, height: 300 };
  expect((await coverage(page, part)).clear).toBe(1);
}

for (const [graphics, run, context, bots] of [
  ['without WebGL', test, '2d', { scenario: 'ravens-return', seats: ['random'] }],
  ['with WebGL', withWebgl, 'webgl2', { scenario: 'trapped', seats: ['random', 'random'] }],
] as const) {
  run(`${graphics}, each overlay fits both sizes and is really transparent`, async ({ venue, server }) => {
    const { id } = await createGame(server, { ...bots, paceMs: BRISK_MS });
    const page = await newSource(venue);
    await tuneIn(page, `/overlay/${id}?layout=score`);
    await expect(page.getByText('Final score')).toBeVisible({ timeout: 120_000 });

    for (const size of SIZES) {
      await page.setViewportSize(size);
      for (const layout of LAYOUTS) {
        await run.step(`${layout} at ${size.width}`, async () => {
          await tuneIn(page, `/overlay/${id}?layout=${layout}`);
          await expectTransparency(page, layout);
          await expect.poll(() => overflowing(page)).toEqual([]);
          const drawnWith = await page.evaluate(
            (kind) => document.querySelector<HTMLCanvasElement>('.tabletop canvas')?.getContext(kind) && kind,
            context,
          );
          const hasPixi = await page.evaluate(() =>
            performance.getEntriesByType('resource').some(({ name }) => /\/pixi-/.test(name)),
          );
          const hasTable = layout === 'broadcast' || layout === 'table';
          expect([drawnWith, hasPixi]).toEqual(hasTable ? [context, true] : [undefined, false]);
          await expect(page.getByRole('region', { name: 'Result' })).toHaveCount(
            layout === 'broadcast' ? 1 : 0,
          );
        });
      }
    }
  });

  run(`${graphics}, each overlay recovers by itself from a restart`, async ({ venue, server }) => {
    venue.allowError(/WebSocket connection|ERR_CONNECTION/);
    const { id } = await createGame(server, {
      scenario: 'cattle-drive',
      seats: ['random', 'random'],
      paceMs: 2000,
    });
    const open = async (layout: string) =>
      (await tuneIn(await newSource(venue), `/overlay/${id}?layout=${layout}`)).locator('.overlay');
    const overlays = await Promise.all(LAYOUTS.map(open));
    await server.kill();
    for (const overlay of overlays) await expect(overlay).toHaveAttribute('data-link', 'reconnecting');
    const revisions = () =>
      Promise.all(overlays.map(async (each) => Number(await each.getAttribute('data-revision'))));
    const last = Math.max(...(await revisions()));

    await server.start();
    await expect.poll(async () => Math.min(...(await revisions()))).toBeGreaterThan(last);
    for (const overlay of overlays) await expect(overlay).toHaveAttribute('data-link', 'live');
  });
}

test('an overlay stands by, shows the game without moving its hole, and goes on to the rematch', async ({
  venue,
  server,
}) => {
  const { id, links } = await createGame(server, { scenario: 'trapped', name: '<i>Ann</i>' });
  const page = await newSource(venue, { width: 1280, height: 720 });
  await page.goto(`/overlay/${id}?layout=nonsense&camera=nonsense`);
  await expect(page.locator('.standby')).toHaveText('Starting soonTrapped!<i>Ann</i>vsOpen seat');
  await expectTransparency(page, 'broadcast');
  const hole = await page.locator('.frame-hole').boundingBox();

  const guest = await venue.visit(links.invite ?? '');
  await guest.getByRole('button', { name: 'Join' }).click();
  await expect(page.getByLabel('Score')).toContainText('<i>Ann</i>');
  expect(await page.locator('.frame-hole').boundingBox()).toEqual(hole);

  const [ann, bob] = [await venue.sit(await venue.visit(links.seat ?? '')), await venue.sit(guest)];
  await bob.arms('Menu');
  await bob.confirms('Concede');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('win');
  await test.step('a request for a rematch is seen with the result put away, and can be withdrawn', async () => {
    await bob.arms('See the table');
    await ann.arms('Rematch');
    await expect(bob.prompt).toHaveText('<i>Ann</i> has asked for a rematch');
    await expect(guest).toHaveTitle(/^● Rematch\?/);
    await ann.arms('Withdraw the request');
    await expect(bob.button('Accept the rematch')).toBeHidden();
    await ann.arms('Rematch');
    await bob.button('Accept the rematch').click();
  });
  await expect(page.getByRole('region', { name: 'Result' })).toBeHidden();
  await expect(page.locator('.overlay')).toHaveAttribute('data-revision', '1');

  await tuneIn(page, `/overlay/${id}?layout=broadcast&hole=off`);
  expect((await coverage(page)).solid).toBe(1);

  await test.step('the first game can still be shown, and its last position cast', async () => {
    await Promise.all([ann.page.close(), guest.close()]);
    const desk = await venue.visit(`/stream/${id}?camera=caster`);
    await expect(desk.getByLabel('Go on to each rematch')).not.toBeChecked();
    const link = await desk.getByLabel('Broadcast link').inputValue();
    await desk.goto((await desk.getByRole('link', { name: 'Open the desk' }).getAttribute('href')) ?? '');
    const result = (await tuneIn(page, link)).getByRole('region', { name: 'Result' });
    await expect(desk.getByText('On air: the result')).toBeVisible();
    await expect(result).toBeVisible();

    const caster = await venue.sit(desk);
    await caster.arms('Ring');
    await caster.dragsBetween([12, 12], [15, 12]);
    await expect(page.locator('.drawings-ink circle')).toBeVisible();
    await expect(result).toBeHidden();
    const [table, tools] = [await caster.canvas.boundingBox(), await desk.getByRole('toolbar').boundingBox()];
    expect(tools?.y).toBeGreaterThan((table?.y ?? 0) + (table?.height ?? Infinity));
  });
});

test('an overlay whose code did not arrive tries again', async ({ venue, server }) => {
  venue.allowError(/ERR_FAILED/);
  const { id } = await server.startGame({ scenario: 'trapped' });
  const page = await newSource(venue);
  let failures = 0;
  await page.route('**/assets/Overlay-*.js', (route) =>
    failures++ === 0 ? route.abort() : route.continue(),
  );
  await tuneIn(page, `/overlay/${id}?layout=score`);
  expect(failures).toBe(2);
});
