import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import { expect, test } from '../harness/test.ts';
import { createGame } from '../overlay/sources.ts';

test('a conceded solo game names its winner wherever its score is shown', async ({ venue }) => {
  const ann = await venue.seatAlone({ scenario: 'ravens-return' });
  const { page } = ann;
  const id = page.url().split('/').at(-1);
  await ann.arms('Menu');
  await ann.confirms('Concede');
  const won = `${ann.game.state.sides[1].name} win`;

  await expect(ann.result.getByRole('heading', { name: won })).toBeVisible();
  await expect(page.locator('.score-side').filter({ hasText: 'Winner' })).toHaveAttribute('data-seat', '1');
  await ann.arms('Battle report');
  await expect(page.getByRole('dialog').getByRole('heading', { name: won })).toBeVisible();
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Your replays' })).toContainText('You lost');
  await page.goto(`/overlay/${id}?layout=score`);
  await expect(page.locator('.scoreboard-side').filter({ hasText: 'Winner' })).toHaveClass(/seat-1/);
});

test('a win in a scenario with no story outcome does not say that nobody won', async ({ venue, server }) => {
  const file = parse(await readFile('packages/systems/src/skirmish/scenarios/trapped.yaml', 'utf8'));
  const rules = file.rules.filter((rule: unknown) => !JSON.stringify(rule).includes('story-outcome'));
  const { links } = await createGame(server, { scenario: { ...file, rules }, seats: ['human', 'random'] });
  const ann = await venue.sit(await venue.visit(links.seat ?? ''));
  await ann.arms('Menu');
  await ann.confirms('Concede');
  await expect(ann.result.locator('.rewards li')).toHaveText('This scenario has none.');
});
