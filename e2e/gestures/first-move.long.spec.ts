import { scenarioCard, setPace } from '../harness/lobby.ts';
import { BRISK_MS } from '../harness/server.ts';
import { expect, test } from '../harness/test.ts';

test('from the front page to moving a model against the bot takes at most five clicks', async ({
  venue,
  server,
}) => {
  const page = await venue.newPage();
  let clicks = 0;
  await page.exposeFunction('countClick', () => {
    clicks += 1;
  });
  await page.addInitScript('addEventListener("pointerdown", () => countClick(), true)');
  await setPace(page, BRISK_MS);
  await server.loadDice(2, 7);
  await page.goto('/');
  await scenarioCard(page, 'Cattle Drive').getByRole('button', { name: 'Play the bot' }).click();
  await page.getByRole('button', { name: 'Start the game' }).click();
  const ann = await venue.sit(page);
  await ann.presses('Set up for me');
  await expect(ann.prompt).toHaveText('Act with a model');
  await ann.catchUp();

  const model = Object.values(ann.game.state.pieces).find(({ seat }) => seat === 0)?.id ?? '';
  const [x, y] = ann.placeOf(model);
  await ann.drags(model, [x + (x < 18 ? 1 : -1), y]);
  expect(ann.placeOf(model)).not.toEqual([x, y]);
  expect(clicks).toBeLessThanOrEqual(5);
});

for (const scenario of ['trapped', 'push', 'hoarder']) {
  test(`two people are set up for ${scenario} with a click each`, async ({ venue }) => {
    const players = await venue.seatPlayers({ scenario });
    for (const player of players) await player.arms('Set up for me');
    const [{ page }] = players;
    await expect(page.locator('.top-title')).toContainText(/(Round|Turn) 1/, { timeout: 120_000 });
    await expect(page.getByRole('alert')).toBeHidden();
  });
}
