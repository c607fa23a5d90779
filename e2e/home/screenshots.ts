import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '../harness/test.ts';
import { newSource, tuneIn } from '../overlay/sources.ts';
import { advance, finishTurn, forces, setUp } from '../systems/skirmish/opening.ts';

const PUBLIC = join(import.meta.dirname, '../../apps/web/public');

test('the picture in a link’s preview', async ({ venue, server }) => {
  await server.loadDice(2, 7);
  const players = await venue.seatPlayers({ scenario: 'cattle-drive', forces });
  const [ann, bob] = players;
  await ann.presses('Take the west strip');
  await setUp(players, 0);
  await advance(players, 0, { 'Trail Boss': [15.4, 12.2], Wrangler: [15, 10.4], Lookout: [11.8, 14.4] });
  await advance(players, 1, { 'Toll Keeper': [20.8, 13], Bruiser: [24, 10.6], Cutpurse: [24.6, 14.2] });
  await ann.confirms('Pass');
  await bob.confirms('End Round');

  const source = await newSource(venue, { width: 1200, height: 630 });
  await tuneIn(
    source,
    `${ann.page.url().replace('/play/', '/overlay/')}?layout=broadcast&camera=action&hole=off`,
  );
  await ann.selects('Trail Boss');
  await ann.clicks('Toll Keeper');
  await finishTurn(players);
  for (const { page } of players) await page.mouse.move(0, 0);
  await expect(source.getByRole('region', { name: 'Last roll' })).toContainText('Toll Keeper');
  // For the camera to arrive.
  await source.waitForTimeout(2000);
  await source.screenshot({ path: join(PUBLIC, 'preview.jpg'), quality: 70, animations: 'disabled' });
});

test('the icon for a home screen', async ({ page }) => {
  await page.setViewportSize({ width: 180, height: 180 });
  const icon = await readFile(join(PUBLIC, 'favicon.svg'), 'utf8');
  // A phone rounds the corners itself, and would fill ours with black.
  await page.setContent(
    `<body style="margin: 0; display: grid; background: linear-gradient(#d9b87c 70%, #bf975c 0)">${icon}`,
  );
  await page.screenshot({ path: join(PUBLIC, 'touch-icon.png') });
});
