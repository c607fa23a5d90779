import { inches } from '@sandtable/geometry';
import { withMessagesHeld } from '../harness/held-messages.ts';
import type { Inches } from '../harness/places.ts';
import { ProxySeat } from '../harness/proxy-seat.ts';
import { expect, test } from '../harness/test.ts';
import { SMALL_CREWS } from '../systems/skirmish/small-crews.ts';

test.use({ forces: SMALL_CREWS });

test('moves are shown before the server has them, and taken back if it refuses', async ({
  venue,
  server,
}) => {
  await server.loadDice(2, 7);
  const { seats } = await server.startGame({ scenario: 'cattle-drive', forces: ['herders', 'raiders'] });
  const page = await venue.visit(seats[0]);
  const ann = await venue.sit(page);
  const { game } = ann;
  const proxies = [await ProxySeat.open(seats[0]), await ProxySeat.open(seats[1])] as const;
  await ann.clicks([3, 12]);
  for (const seat of [1, 0, 1, 0, 1] as const) await proxies[seat].gives(game, { offer: 'place-for-me' });
  await ann.catchUp();

  async function click(place: Inches): Promise<void> {
    const { x, y } = await ann.pixelAt(place);
    await page.mouse.click(x, y);
  }
  const { revision } = game;
  const unsaved = page.getByText('Your move is not saved yet');

  await withMessagesHeld(page, async () => {
    await click([5, 12]);
    await click([3, 20]);
    await expect(ann.prompt).toHaveText('Check your deployment');
    await expect(unsaved).toBeVisible();
    // Her other device gets in first, so the server is at the revision that her second move expects.
    const point = { x: inches(5), y: inches(8) };
    await proxies[0].gives(game, { offer: `deploy:${game.piece('Boss').id}`, point });
  });
  await expect(ann.refusal).toHaveText('The game has moved on since then.');
  await expect(ann.prompt).toHaveText('Deploy your crew');
  await expect(unsaved).toBeHidden();

  await withMessagesHeld(page, async () => {
    await click([2, 18]);
    await page.mouse.down();
    const { x, y } = await ann.pixelAt([3, 15]);
    await page.mouse.move(x, y, { steps: 2 });
  });
  // The drag that she has begun outlasts the confirmation.
  await ann.reaches(revision + 2);
  await ann.drops();
  expect([game.revision, ...ann.placeOf('Boss'), ...ann.placeOf('Hand')]).toEqual([
    revision + 3,
    5,
    8,
    3,
    15,
  ]);
  await Promise.all(proxies.map((proxy) => proxy.close()));
});
