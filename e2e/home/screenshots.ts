import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { names } from '../harness/save-picture.ts';
import { expect, test } from '../harness/test.ts';
import { newSource, tuneIn } from '../overlay/sources.ts';
import { advance, finishTurn, forces, setUp } from '../systems/skirmish/opening.ts';

const PUBLIC = join(import.meta.dirname, '../../apps/web/public');

test('the picture in a link’s preview', async ({ venue, server }) => {
  await server.loadDice(2, 7);
  const players = await venue.seatPlayers({ scenario: 'cattle-drive', forces, names });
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

test('the icons for a home screen and for notices', async ({ page }) => {
  const icon = await readFile(join(PUBLIC, 'favicon.svg'), 'utf8');
  // A phone cuts its own shape from these, so the sand runs to the edges.
  const bled = icon.replace(' rx="7"', '').replace('V25a7 7 0 0 1-7 7H7a7 7 0 0 1-7-7Z', 'V32H0Z');
  const pieces = /<path d="M10 22.*(?=<\/svg>)/s;
  // Only a circle of four fifths of the width is sure to be shown.
  const maskable = bled.replace(
    pieces,
    '<g transform="translate(16 16) scale(.8) translate(-16 -16)">$&</g>',
  );
  // Android uses only a badge's outline.
  const badge = `<svg viewBox="2 2 28 28">${icon.match(pieces)?.[0]}</svg>`;
  for (const [name, size, svg] of [
    ['touch-icon', 180, bled],
    ['icon-192', 192, icon],
    ['icon-512', 512, icon],
    ['icon-maskable', 512, maskable],
    ['icon-badge', 96, badge],
  ] as const) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
    await page.screenshot({ path: join(PUBLIC, `${name}.png`), omitBackground: true });
  }
});
