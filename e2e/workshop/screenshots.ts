import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { press, scenarioCard } from '../harness/lobby.ts';
import { savePicture } from '../harness/save-picture.ts';
import { choose } from '../harness/story.ts';
import { expect, test } from '../harness/test.ts';
import { keepCrew } from './steps.ts';

test('the workshop', async ({ venue }) => {
  const page = await venue.visit('/workshop');
  await press(page, 'Dust Drovers');
  await expect(page.getByRole('status')).toContainText('ready to play');
  await page.setViewportSize({ width: 1440, height: 1266 });
  await savePicture({ page }, 'builder.png');
  await page.setViewportSize({ width: 1440, height: 900 });

  await page.goto('/workshop');
  await press(page, 'The Depot Job');
  await expect(page.locator('.live-map canvas')).not.toHaveJSProperty('width', 300);
  await savePicture({ page }, 'scenario-editor.png');

  await page.goto('/');
  await scenarioCard(page, 'Cattle Drive').getByRole('button', { name: 'Play a friend' }).click();
  await press(page, 'Edit the table');
  await press(page, 'shack 1');
  await expect(page.locator('.palette canvas').last()).not.toHaveJSProperty('width', 300);
  await savePicture({ page }, 'table-editor.png');
});

const PAST_GAMES = [
  ['First Blood', 'The Wasteland', 'Pylon Wardens', 'won', [6, 4], '14 Caps, 1 Experience'],
  ['Stockpile Raid', 'Glowmire', 'Glowmire Kin', 'lost', [1, 3], '9 Caps, 2 Parts'],
  ['Cattle Drive', 'Dry Wells', 'Toll Gang', 'won', [5, 3], '31 Caps, 2 Parts, 1 Control'],
] as const;

/** The Dust Drovers after three games. The last one's Story Phase is waiting. */
function veterans(gameIds: readonly string[]) {
  const crew = parse(readFileSync('packages/systems/src/skirmish/crews/dust-drovers.yaml', 'utf8'));
  const models = (crew.models as { name: string }[])
    .slice(0, 6)
    .map((model, index) => ({ ...model, id: index + 1 }));
  const games = PAST_GAMES.map(([scenario, location, opponent, result, score, gains], index) => {
    return {
      id: gameIds[index],
      date: `2027-01-0${index + 1}`,
      scenario,
      location,
      opponent,
      result,
      score,
      gains,
    };
  });
  const lastGame = {
    id: gameIds[2],
    location: 'Dry Wells',
    isBinding: false,
    hasWon: true,
    hasRetreated: false,
    hasFailedTest: true,
    hasLostChampion: true,
    tiersBehind: 0,
    rating: 176,
    kills: 2,
    scoutingSpent: 0,
    winnings: { caps: 31, parts: 2, control: 1, experience: 0, storyActions: 0, used: [], found: [] },
    played: models.map(({ id, name }) => ({
      id,
      kills: ['Trail Boss', 'Lookout'].includes(name) ? 1 : 0,
      fate: ['Wrangler', 'Swing Rider'].includes(name) ? 'down' : undefined,
    })),
  };
  const story = {
    caps: 23,
    parts: 2,
    experience: 4,
    homeTurf: 'The Stockyards',
    control: [{ location: 'The Stockyards', points: 2 }],
    scouting: [{ location: 'Glowmire', points: 2 }],
    goals: { wins: 1, kills: 3 },
    games,
    careers: models.map(({ id }) => ({ id, games: 2, kills: id < 4 ? 1 : 0 })),
    fallen: [{ id: 7, name: 'Greenhorn', game: gameIds[1], games: 2 }],
    waiting: [lastGame],
  };
  return { ...crew, tier: 1, faction: { id: crew.id, favourites: ['P', 'C'] }, chems: [], models, story };
}

test('a Story Phase, and the crew’s page after it', async ({ venue, server }) => {
  const games = await Promise.all(PAST_GAMES.map(() => server.startGame({ scenario: 'first-blood' })));
  const page = await venue.newPage();
  await keepCrew(page, veterans(games.map(({ id }) => id)));

  await page.goto('/story/kept');
  await choose(page, 'begin');
  await server.loadDice(3, 6, 10);
  await press(page, 'Roll for wounds');
  await expect(page.locator('[data-step=actions]')).toBeVisible();
  await page.mouse.move(0, 0);
  await savePicture({ page }, 'story-phase.png', { fullPage: true });

  await choose(page, 'train');
  await server.loadDice(10, 1);
  await choose(page, /^Lookout$/);
  await choose(page, 'raise:health');
  await choose(page, 'done');
  await choose(page, 'finish');
  await page.getByRole('link', { name: 'Roster' }).click();
  await expect(page.getByRole('link', { name: /^Replay/ })).toHaveCount(PAST_GAMES.length);
  await savePicture({ page }, 'crew.png', { fullPage: true });
});
