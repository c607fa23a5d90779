import { loadRules } from '@sandtable/systems';
import { giveByPointer } from '../harness/gestures.ts';
import { scenarioCard, setPace } from '../harness/lobby.ts';
import { BRISK_MS } from '../harness/server.ts';
import { expect, test } from '../harness/test.ts';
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

  // What the bot does differs from game to game, so Ann only declines whatever she is asked.
  const { game } = ann;
  const rules = await loadRules(game.state.system);
  for (;;) {
    await game.until(() => game.state.awaiting?.seat !== 1);
    const decision = rules.decision(game.state);
    if (!decision) break;
    await giveByPointer(ann, decision, decision.fallback);
  }

  await expect(ann.result).toContainText('Story Outcomes');
  await expect(ann.log).toContainText(`${game.state.sides[1].name} have deployed`);
  await expect(ann.log).toContainText('Herders Pass');
  await server.loadDice(7, 2);
  await ann.button('Rematch').click();
  await expect(ann.prompt).toHaveText('Choose a Setup Area');
});
