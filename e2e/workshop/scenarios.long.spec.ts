import type { Page } from '@playwright/test';
import { declineToTheEnd } from '../harness/autoplay.ts';
import { press, setPace } from '../harness/lobby.ts';
import { BRISK_MS } from '../harness/server.ts';
import { expect, test } from '../harness/test.ts';

async function retype(page: Page, line: string, text: string): Promise<void> {
  await page.locator('.cm-line', { hasText: line }).click();
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.insertText(text);
}

test('a scenario is changed, tested with bots, and played to its result', async ({ venue }) => {
  const page = await venue.visit('/workshop');
  await setPace(page, BRISK_MS);
  await press(page, 'The Depot Job');
  const problems = page.getByRole('status', { name: 'Problems' });

  await retype(page, 'rounds: 4', 'ronuds: 1');
  await expect(problems).toHaveText('Line 9: ronuds: there is no such key. Did you mean “rounds”?');
  await expect(page.getByRole('figure')).toContainText('This map is out of date');
  await press(page, 'Play this');
  await expect(page.getByText('Mend the problems')).toBeVisible();
  await retype(page, 'ronuds', 'rounds: 1');
  await retype(page, 'name: The Depot Job', 'name: One <i>Night</i>');
  await retype(page, 'batteries', '- { kind: supplies, name: whisky, at: [11, 4] }');
  await press(page, 'Map');
  await expect(page.getByRole('figure')).toContainText('whisky');
  await expect(page.getByRole('figure')).not.toContainText('out of date');
  await expect(problems).toContainText('ready to play');

  await page.reload();
  await press(page, 'Reference');
  await page.getByText('rule: herd-score').click();
  await expect(page.getByText('What each herd is worth')).toBeVisible();
  await press(page, 'Test with bots');
  await expect(page.getByText('Played 20 games.')).toBeVisible({ timeout: 200_000 });
  await expect(page.getByRole('listitem').filter({ hasText: 'Stuck' })).toHaveText('Stuck 0 0%');

  await press(page, 'Play this');
  await press(page, 'Play the bot');
  await page.getByRole('radio', { name: 'The random bot' }).check();
  await press(page, 'Start the game');
  const ann = await venue.sit(page);
  const { game } = ann;
  expect(game.piece('whisky').at).not.toBeNull();

  const rules = await venue.visit(
    (await page.getByRole('link', { name: 'Rules' }).getAttribute('href')) ?? '',
  );
  await expect(rules.getByRole('heading', { level: 1 })).toHaveText('One <i>Night</i>');
  await expect(rules.getByRole('main')).toContainText('The game lasts 1 Round at most');

  await declineToTheEnd(ann);
  await expect(ann.result).toContainText('Story Outcomes');
});
