import type { Page } from '@playwright/test';
import { ScriptedEvent } from '../events/scripted-event.ts';
import type { Player } from '../harness/player.ts';
import { names, savePicture } from '../harness/save-picture.ts';
import { expect, test } from '../harness/test.ts';
import { advance, finishTurn, forces, setUp } from '../systems/skirmish/opening.ts';
import { newSource, tuneIn, viewOf } from './sources.ts';

const CLUBS = [
  ...names,
  'Old Mill Irregulars',
  'Tuesday Knights',
  'Fenland Dice Club',
  'Northbank Wargamers',
  'The Tape Measures',
  'Castle Street Club',
  'Double Ones',
  'Lead Mountain',
];

async function firstShots(players: readonly [Player, Player]): Promise<void> {
  const [ann] = players;
  await ann.presses('Take the west strip');
  await setUp(players, 0);
  await advance(players, 0, { 'Trail Boss': [15.4, 12.2], Wrangler: [15, 10.4], Lookout: [11.8, 14.4] });
  await advance(players, 1, { 'Toll Keeper': [20.8, 13], Bruiser: [24, 10.6], Cutpurse: [24.6, 14.2] });
  await ann.confirms('Pass');
  await players[1].confirms('End Round');
  await ann.selects('Trail Boss');
  await ann.clicks('Toll Keeper');
  await finishTurn(players);
}

/** Shows what is transparent, as the page of links does. */
async function chequer(page: Page): Promise<void> {
  await page.evaluate(() => {
    document.documentElement.style.background =
      'repeating-conic-gradient(#565c68 0 25%, #434853 0 50%) 0 0 / 20px 20px';
  });
}

test('a caster talks over Cattle Drive', async ({ venue, server }) => {
  await server.loadDice(2, 7);
  const players = await venue.seatPlayers({ scenario: 'cattle-drive', forces, names });
  await firstShots(players);
  const address = players[0].page.url();
  for (const { page } of players) await page.mouse.move(0, 0);

  const page = await venue.visit(`${address.replace('/play/', '/stream/')}?camera=caster`);
  const link = await page.getByLabel('Broadcast link').inputValue();
  await page.setViewportSize({ width: 1440, height: 2002 });
  for (const name of ['Broadcast', 'Table'])
    await expect(page.frameLocator(`[title="Preview: ${name}"]`).locator('.tabletop canvas')).toBeVisible();
  await savePicture({ page }, 'stream-links.png');

  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto(address.replace('/play/', '/cast/'));
  const caster = await venue.sit(page);
  await caster.pointsAt([19, 11]);
  for (let turn = 0; turn < 5; turn += 1) await page.mouse.wheel(0, -120);
  await caster.arms('Ring');
  await caster.dragsBetween([20.8, 13], [22.2, 13]);
  await caster.arms('Arrow');
  await caster.dragsBetween([23.4, 9.9], [19.4, 7.2]);

  const overlay = await tuneIn(await newSource(venue, { width: 1280, height: 720 }), link);
  await chequer(overlay);
  await expect
    .poll(async () => Math.abs((await viewOf(overlay)).y - (await viewOf(page)).y))
    .toBeLessThan(0.001);
  await savePicture({ page: overlay }, 'broadcast.png');
  await expect(page.getByText(/^On air: /)).toBeVisible();
  await savePicture(caster, 'caster-desk.png');
});

test('an event’s card', async ({ venue, server }) => {
  const event = await ScriptedEvent.create(server, { scenarios: ['cattle-drive', 'push'] });
  await event.addBots(...CLUBS);
  await event.post('rounds');
  const overlay = await newSource(venue, { width: 1280, height: 720 });
  await overlay.goto(`/air/${event.id}?layout=card`);
  await expect(overlay.getByText('After Round 1')).toBeVisible({ timeout: 240_000 });
  await chequer(overlay);
  await savePicture({ page: overlay }, 'event-card.png');
});

test('a campaign’s map', async ({ venue, server }) => {
  const terms = {
    name: 'Winter in the Wastes',
    format: 'campaign',
    rounds: 6,
    scenarios: undefined,
  } as const;
  const event = await ScriptedEvent.create(server, terms);
  await event.addBots('Eastgate', 'Harbour', 'Old Mill', 'Fenland');
  const overlay = await newSource(venue, { width: 1280, height: 720 });
  await overlay.goto(`/air/${event.id}?layout=map`);
  for (const round of [1, 2, 3]) {
    await event.post('rounds');
    await expect(overlay.getByText(`After Round ${round}`)).toBeVisible({ timeout: 240_000 });
  }
  await savePicture({ page: overlay }, 'campaign-map.png');
});
