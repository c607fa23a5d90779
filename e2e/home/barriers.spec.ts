import type { Page } from '@playwright/test';
import { expectNoBarriers } from '../harness/axe.ts';
import { tapOn } from '../harness/deliberate.ts';
import { expect, test } from '../harness/test.ts';
import { createGame } from '../overlay/sources.ts';

const PHONE = { width: 390, height: 844 };
const SCREENS = [{ width: 844, height: 390 }, { width: 820, height: 1180 }, PHONE];

test.use({ hasTouch: true, viewport: PHONE });

function tap(page: Page, name: string): Promise<void> {
  return tapOn(page.getByRole('button', { name, exact: true }).first());
}

/** It has this title, nothing scrolls sideways on a phone or a tablet, and axe finds nothing. */
async function expectSound(page: Page, title: string): Promise<void> {
  await expect(page).toHaveTitle(`${title} · Sandtable`);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const spills = () =>
      page
        .locator('html, dialog')
        .evaluateAll((all) => all.some((each) => each.scrollWidth > each.clientWidth));
    await expect.poll(spills, { message: `${title} spills at ${screen.width} px` }).toBe(false);
  }
  await expectNoBarriers(page);
}

test('the front page, as it loads too, and its dialogs', async ({ venue }) => {
  const title = 'Miniature wargames in the browser';
  const page = await venue.newPage();
  const held = new Promise<() => Promise<void>>((resolve) =>
    page.route('/api/scenarios', (route) => resolve(() => route.continue())),
  );
  await page.goto('/');
  await expect(page.getByRole('status')).toHaveText('Setting the tables…');
  await (await held)();
  await expect(page.getByText('No public game is on just now')).toBeVisible();
  await expectSound(page, title);

  await tap(page, 'Play the bot');
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeInViewport();
  await tapOn(page.getByText('The list of'));
  await expectSound(page, title);

  await tap(page, 'Edit the table');
  await tap(page, 'shack 1');
  await expectSound(page, title);
});

test('the pages round a game', async ({ venue, server }) => {
  const { id, links } = await createGame(server, { scenario: 'trapped', name: 'Ann' });
  const page = await venue.newPage();
  for (const [link = '', title] of [
    [links.invite, 'Invitation · Trapped!'],
    [links.watch, 'Starting soon · Trapped!'],
    [`/play/${id}`, 'Not your seat'],
    ['/rules/trapped', 'Trapped! rules'],
    [links.seat, 'Waiting for your opponent · Trapped!'],
    ['/replay', 'Open a record'],
  ] as const) {
    await page.goto(link);
    await expectSound(page, title);
  }
  // Its previews are overlays, which are pictures for a stream.
  await page.route('/overlay/*', (route) => route.fulfill({ status: 204 }));
  await page.goto(`/stream/${id}`);
  await expectSound(page, 'Stream Trapped!');
});

test('the workshop and its editors', async ({ venue }) => {
  const page = await venue.visit('/workshop');
  await tap(page, 'Dust Drovers');
  await expectSound(page, 'My Dust Drovers');
  await tapOn(page.getByRole('link', { name: 'Workshop' }));
  await expectSound(page, 'Workshop');
  await tap(page, 'The Depot Job');
  await expectSound(page, 'The Depot Job');
});

test('the site has its icons and its picture', async ({ server, request }) => {
  const html = await (await request.get(server.url)).text();
  const files = [...html.matchAll(/(?:icon"[^>]* href|og:image" content)="([^"]+)"/g)];
  expect(files).toHaveLength(3);
  for (const [, file = ''] of files) {
    const response = await request.get(new URL(file, server.url).href);
    expect(response.headers()['content-type']).toMatch(/^image\//);
  }
});
