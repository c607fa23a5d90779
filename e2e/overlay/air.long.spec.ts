import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { StationView } from '@sandtable/protocol';
import { ScriptedEvent } from '../events/scripted-event.ts';
import { expectNoBarriers } from '../harness/axe.ts';
import { launchOptions } from '../harness/chromium.ts';
import { expect, test } from '../harness/test.ts';
import { coverage, newSource, overflowing, viewOf } from './sources.ts';

const HD = { width: 1280, height: 720 };
const ICON = readFileSync(join(import.meta.dirname, '../../apps/web/public/icon-192.png'));
const logo = `data:image/png;base64,${ICON.toString('base64')}`;
/** The bots never move, so each game lasts until the judge ends it. */
const STILL = { paceMs: 3_600_000, logo };

const withWebgl = test.extend({ launchOptions: [launchOptions({ webgl: true }), { scope: 'worker' }] });

async function startRound(event: ScriptedEvent): Promise<string[]> {
  return (await event.post('rounds')).rounds.at(-1)?.tables.map(({ game }) => game) ?? [];
}

function shows(overlay: Page, game: string | undefined): Promise<void> {
  return expect(overlay.locator(`.overlay[data-game="${game}"]`)).toBeVisible();
}

/** From now on, counts the frames that show neither a table nor the card, and keeps a weak hold on each canvas. */
function watchFrames(overlay: Page) {
  return overlay.evaluateHandle(() => {
    const seen = { blanks: 0, canvases: [] as WeakRef<Element>[] };
    function look(): void {
      const shown = document.querySelector('#app > :not(.next-scene) :is(.tabletop canvas, .card-hero)');
      if (!shown) seen.blanks += 1;
      else if (shown.matches('canvas') && seen.canvases.at(-1)?.deref() !== shown)
        seen.canvases.push(new WeakRef(shown));
      requestAnimationFrame(look);
    }
    look();
    return seen;
  });
}

test('one overlay and one desk follow an event through two systems and an outage', async ({
  venue,
  server,
}) => {
  venue.allowError(/WebSocket connection|ERR_CONNECTION|ERR_EMPTY_RESPONSE/);
  const event = await ScriptedEvent.create(server, { ...STILL, scenarios: ['first-blood', 'push'] });
  await event.addBots('Ada', 'Boris', 'Cleo', 'Dmitri');
  const { links } = await event.post<StationView>('air');
  const overlay = await newSource(venue, HD);
  await overlay.goto(`${links.overlay}?camera=caster`);
  const card = overlay.getByRole('region', { name: 'Event card' });
  await expect(card).toContainText('Starting soon');
  const frames = await watchFrames(overlay);
  const desk = await venue.visit(links.desk);
  await expect(desk.getByRole('status')).toContainText('No game is on air');
  expect(desk.url()).not.toContain('#');

  async function steer(): Promise<void> {
    await expect(desk.getByText(/^On air: /)).toBeVisible();
    const whole = await viewOf(overlay);
    await desk.locator('.tabletop canvas').hover();
    for (let turn = 0; turn < 8; turn += 1) await desk.mouse.wheel(0, -120);
    await expect.poll(async () => (await viewOf(overlay)).width).toBeLessThan(whole.width / 1.5);
  }

  const [top = '', second = ''] = await startRound(event);
  await shows(overlay, top);
  await expect(overlay.getByRole('region', { name: 'Event' })).toHaveText('Winter OpenRound 1 · Table 1');
  await steer();

  await desk.getByRole('button', { name: 'Round 1 · Table 1' }).click();
  await expectNoBarriers(desk);
  await desk.getByRole('button', { name: 'Feature table 2' }).click();
  await shows(overlay, second);
  await expect(desk.getByRole('button', { name: 'Round 1 · Table 2' })).toBeVisible();
  await event.award(second, 0);
  await expect(overlay.getByRole('region', { name: 'Result' })).toContainText(
    /^(Ada|Boris|Cleo|Dmitri) wins/,
  );
  await shows(overlay, top);
  await event.award(top, 0);
  await expect(card).toContainText('NextRound 2Push');

  await server.kill();
  await server.start();
  const last = await startRound(event);
  await shows(overlay, last[0]);
  await steer();

  await event.post('air', { replaceDesk: true });
  await expect(desk.getByRole('heading', { name: 'This desk is closed' })).toBeVisible();
  await desk.goto((await event.post<StationView>('air')).links.desk);
  await steer();

  await event.awardAll();
  const { standings } = await event.post('organiser');
  await expect(card).toContainText(`Winner${standings[0]?.name}`);
  expect(await frames.evaluate(({ blanks }) => blanks)).toBe(0);
});

withWebgl('an overlay lets go of each table and each feed', async ({ venue, server }) => {
  const event = await ScriptedEvent.create(server, STILL);
  await event.addBots('Ada', 'Boris', 'Cleo', 'Dmitri');
  const games = await startRound(event);
  const overlay = await newSource(venue);
  let sockets = 0;
  overlay.on('websocket', (socket) => {
    sockets += 1;
    socket.on('close', () => {
      sockets -= 1;
    });
  });
  await overlay.goto(`/air/${event.id}?camera=action`);
  const frames = await watchFrames(overlay);
  // More than the 16 WebGL contexts that a page may have.
  for (let cut = 0; cut < 18; cut += 1) {
    await event.post('air', { feature: games[cut % 2] });
    await shows(overlay, games[cut % 2]);
  }
  await expect.poll(() => sockets).toBe(1);
  await overlay.requestGC();
  const kept = await frames.evaluate(({ canvases }) => canvases.map((canvas) => !!canvas.deref()));
  expect(kept.length).toBeGreaterThan(16);
  expect(kept.filter(Boolean).length).toBeLessThanOrEqual(2);
});

test('the event’s layouts fit their sources, and page through many rows', async ({ venue, server }) => {
  const event = await ScriptedEvent.create(server, { ...STILL, name: 'The Long Winter '.repeat(5).trim() });
  await event.addBots(
    ...Array.from({ length: 37 }, (_, index) => `${index} ${'W'.repeat(index)}`.slice(0, 24)),
  );
  for (const game of (await startRound(event)).slice(1, 9)) await event.award(game, 0);

  const studio = await venue.visit(`/studio/${event.id}`);
  await expect(studio.getByText('ask the organiser for the caster’s link')).toBeVisible();
  const links = [];
  for (const name of ['Card', 'Standings', 'Pairings', 'All tables'])
    links.push(await studio.getByLabel(`${name} link`).inputValue());
  await studio.getByLabel('Turn the pages').click();
  const topOnly = await studio.getByLabel('Standings link').inputValue();
  await studio.close();

  const overlay = await newSource(venue);
  for (const link of links) {
    await overlay.goto(link);
    await expect(overlay.locator('.event-logo')).toBeVisible();
    for (const size of [
      { width: 1920, height: 1080 },
      { width: 800, height: 600 },
    ]) {
      await overlay.setViewportSize(size);
      await expect.poll(() => overflowing(overlay)).toEqual([]);
    }
    expect((await coverage(overlay, { x: 0, y: 0, width: 2, height: 600 })).clear).toBe(1);
    if (!link.endsWith('card')) await expect(overlay.getByText(/^2 \/ \d$/)).toBeVisible();
  }
  await overlay.goto(topOnly);
  await expect(overlay.getByRole('listitem')).toHaveCount(16);
  await expect(overlay.getByText(/^\d \/ \d$/)).toHaveCount(0);
});

test('a permanent link follows its player, keeps to a pin, and goes dark when replaced', async ({
  venue,
  server,
}) => {
  venue.allowError(/404.*\/api\/air\//);
  const first = await server.startGame({ scenario: 'first-blood' });
  const { page } = await venue.sit(await venue.visit(first.seats[0]));
  await page.goto(`/stream/${first.id}`);
  await page.getByRole('button', { name: 'Make my link' }).click();
  const sheet = page.getByRole('region', { name: 'Permanent overlay link' });
  await sheet.getByRole('button', { name: 'Show the link' }).click();
  const overlay = await newSource(venue);
  await overlay.goto(await sheet.getByLabel('Your overlay link').inputValue());
  await shows(overlay, first.id);

  const second = await server.startGame({ scenario: 'hoarder' });
  await page.goto(second.seats[0]);
  await shows(overlay, second.id);

  await page.goto('/me');
  await sheet.getByLabel('It shows').selectOption(first.id);
  await shows(overlay, first.id);
  await expectNoBarriers(page);

  await sheet.getByRole('link', { name: 'All layouts, and the desk' }).click();
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Open the desk' }).click();
  await expect((await opened).locator('.desk')).toBeVisible();

  await sheet.getByRole('button', { name: 'Replace the link' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Replace the link' }).click();
  await expect(overlay.getByText('This link is off')).toBeVisible();
});
