import { scenarioCard, setPace } from '../harness/lobby.ts';
import { savePicture } from '../harness/save-picture.ts';
import { BRISK_MS } from '../harness/server.ts';
import { expect, test } from '../harness/test.ts';

test.use({ trueDice: true });

test('the battle report of a game of bots', async ({ venue }) => {
  const page = await venue.visit('/');
  await setPace(page, BRISK_MS);
  await scenarioCard(page, 'Cattle Drive').getByRole('button', { name: 'Watch bots play' }).click();
  const viewer = await venue.sit(page);
  await viewer.game.until(() => viewer.game.state.result !== null);
  await expect(page.getByText(/^The dice check out/)).toBeVisible();
  await viewer.button('Battle report').click();
  await expect(page.getByRole('heading', { name: 'Score by round' })).toBeVisible();
  await savePicture(viewer, 'report.png');
});
