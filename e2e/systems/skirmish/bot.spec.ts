import { declineToTheEnd } from '../../harness/autoplay.ts';
import { scenarioCard, setPace } from '../../harness/lobby.ts';
import { BRISK_MS } from '../../harness/server.ts';
import { expect, test } from '../../harness/test.ts';
import { SMALL_CREWS } from './small-crews.ts';

test.use({ forces: SMALL_CREWS });

test('a game against the bot, to its result', async ({ venue, server }) => {
  const page = await venue.newPage();
  await setPace(page, BRISK_MS);
  await server.loadDice(2, 7);
  await page.goto('/');
  await scenarioCard(page, 'Cattle Drive').getByRole('button', { name: 'Play the bot' }).click();
  await page.getByRole('radio', { name: 'Herders' }).check();
  await page.getByRole('button', { name: 'Start the game' }).click();
  const ann = await venue.sit(page);
  await ann.presses('Take the west strip');

  const { game } = ann;
  await declineToTheEnd(ann);

  await expect(ann.result).toContainText('Story Outcomes');
  await expect(ann.log).toContainText(`${game.state.sides[1].name} have deployed`);
  await expect(ann.log).toContainText('Herders Pass');
  await server.loadDice(7, 2);
  await ann.button('Rematch').click();
  await expect(ann.prompt).toHaveText('Choose a Setup Area');
});
