import type { Page } from '@playwright/test';
import type { Inches } from '../harness/places.ts';
import { ProxySeat } from '../harness/proxy-seat.ts';
import { expect, test } from '../harness/test.ts';
import { SMALL_CREWS } from '../systems/skirmish/small-crews.ts';

test.use({ forces: SMALL_CREWS });

/** Keeps a page's commands from the server while `during` runs. Its pings go through, so it stays connected. */
async function withCommandsHeld(page: Page, during: () => Promise<void>): Promise<void> {
  const link = await page.evaluateHandle(() => {
    const { send } = WebSocket.prototype;
    const held: (() => void)[] = [];
    WebSocket.prototype.send = function (data: Uint8Array<ArrayBuffer>) {
      const copy = data.slice();
      if (new TextDecoder().decode(copy).includes('command')) held.push(() => send.call(this, copy));
      else send.call(this, copy);
    };
    return {
      release() {
        WebSocket.prototype.send = send;
        for (const each of held) each();
      },
    };
  });
  await during();
  await link.evaluate(({ release }) => release());
}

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
  const lines = ann.log.getByRole('listitem');
  const [revision, logged] = [game.revision, await lines.count()];

  await withCommandsHeld(page, async () => {
    await click([5, 12]);
    await click([3, 20]);
    await expect(lines).toHaveCount(logged + 2);
    await expect(page.getByText('Your move is not saved yet')).toBeVisible();
    await page.screenshot({ path: '/tmp/client-held.png' });
    // Her other device gets in first, so the server is at the revision that her second move expects.
    await proxies[0].gives(game, { offer: 'place-for-me' });
  });
  await expect(ann.refusal).toHaveText('The game has moved on since then.');
  await expect(page.getByText('Your move is not saved yet')).toBeHidden();
  expect(game.revision).toBe(revision + 1);
  await ann.presses('Undo');
  await expect(lines).toHaveCount(logged + 1);

  await withCommandsHeld(page, async () => {
    await click([5, 12]);
    await click([3, 20]);
    await ann.page.mouse.down();
    const { x, y } = await ann.pixelAt([3, 15]);
    await page.mouse.move(x, y, { steps: 2 });
  });
  // The drag that she has begun outlasts both confirmations.
  await ann.reaches(revision + 4);
  await ann.drops();
  expect([ann.placeOf('Boss'), ann.placeOf('Hand')]).toEqual([
    [5, 12],
    [3, 15],
  ]);
  await expect(lines).toHaveCount(logged + 4);
  await Promise.all(proxies.map((proxy) => proxy.close()));
});
