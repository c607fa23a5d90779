import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { press } from '../harness/lobby.ts';
import type { Player } from '../harness/player.ts';
import { expect, test } from '../harness/test.ts';
import { concede, keepCrew, setUp } from './steps.ts';

const DROVERS = parse(readFileSync('packages/systems/src/skirmish/crews/dust-drovers.yaml', 'utf8'));
const SCOUTS = { ...DROVERS, name: 'Scouts', story: { scouting: [{ location: 'Glowmire', points: 2 }] } };

test('a saved crew’s Scouting Points go to one game at a time', async ({ venue }) => {
  const page = await venue.newPage();
  await keepCrew(page, SCOUTS);
  async function begin(): Promise<Player> {
    await setUp(page, 'Play the bot');
    await page.getByRole('radio', { name: 'Scouts' }).check();
    await page.getByLabel('Location').fill('Glowmire');
    await press(page, 'Start the game');
    return venue.sit(page);
  }
  await expect((await begin()).log).toContainText('Scouts have 2 Scouting Points here');
  const first = page.url();
  await expect((await begin()).log).toContainText('Scouts took 2 Scouting Points to another game here');

  await page.goto(first);
  await concede(await venue.sit(page));
  await expect((await begin()).log).toContainText('Scouts have 2 Scouting Points here');
});
