import { press, scenarioCard } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import { createGame } from '../overlay/sources.ts';

test.use({ trueDice: true });

test('a scenario is fetched only once it is in view, or is in a list of games', async ({ venue, server }) => {
  await createGame(server, {
    scenario: 'raze',
    seats: ['random', 'random'],
    paceMs: 3_600_000,
    public: true,
  });
  const page = await venue.newPage();
  const fetched: string[] = [];
  page.on('request', (request) =>
    fetched.push(...(/api\/scenarios\/(.+)/.exec(request.url())?.slice(1) ?? [])),
  );
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Rules of' })).toHaveCount(24);
  await expect(page.getByRole('list', { name: 'Scenarios' }).getByRole('listitem')).toHaveCount(6);
  await expect(
    page.getByRole('region', { name: 'Live now' }).getByRole('img', { name: 'Map of Raze' }),
  ).toBeVisible();
  await expect(scenarioCard(page, 'Trapped!').getByRole('img')).toBeVisible();
  expect(fetched.toSorted()).toEqual(['cattle-drive', 'raze', 'trapped']);

  await page
    .getByRole('navigation', { name: 'More scenarios' })
    .getByRole('link', { name: 'Squads' })
    .click();
  await expect(scenarioCard(page, 'Motherlode').getByRole('img')).toBeInViewport();
  expect(fetched).not.toContain('ambush');
  expect(new Set(fetched).size).toBe(fetched.length);
});

test('a game fetches no file of another system’s', async ({ venue, server }) => {
  const { links } = await createGame(server, {
    scenario: 'stockpile-raid',
    seats: ['human', 'random'],
    paceMs: 3_600_000,
  });
  const page = await venue.newPage();
  const files: string[] = [];
  page.on('request', (request) => files.push(request.url().split('/assets/')[1] ?? ''));
  await page.goto(links.seat ?? '');
  await venue.sit(page);
  expect(files.filter((file) => file.startsWith('skirmish'))).not.toEqual([]);
  expect(files.filter((file) => /^(disks|regiments|squads)/.test(file))).toEqual([]);
});

test('the host’s settings are shown to the guest, and on the game’s rules page', async ({ venue }) => {
  const host = await venue.visit('/');
  await scenarioCard(host, 'Land Grab').getByRole('button', { name: 'Play a friend' }).click();
  await press(host, 'Show the link');
  const guest = await venue.visit(await host.getByLabel('Send this invitation').inputValue());
  const settings = guest.getByRole('list', { name: 'Scenario settings' });
  await expect(settings).toContainText('Home Turf: off');

  await host.getByLabel('Home Turf').click();
  await expect(settings).toContainText('Home Turf: on');
  await expect(guest.getByText('The host has just changed the game')).toBeVisible();
  await guest.goto((await guest.getByRole('link', { name: 'Read the rules' }).getAttribute('href')) ?? '');
  await expect(guest.getByRole('navigation', { name: 'Contents' })).toBeVisible();
  await expect(settings).toContainText('Home Turf: on');
});

test('a setting is chosen for a game against the bot, and First Blood offers no choice of sides', async ({
  venue,
}) => {
  const page = await venue.visit('/');
  await scenarioCard(page, 'First Blood').getByRole('button', { name: 'Play the bot' }).click();
  await expect(page.getByText('The rules give each side its role')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Your side' })).toHaveCount(0);
  await page.keyboard.press('Escape');

  await scenarioCard(page, 'Ambush').getByRole('button', { name: 'Play the bot' }).click();
  await page.getByLabel('Infiltrators').selectOption('3');
  await press(page, 'Start the game');
  const { game } = await venue.sit(page);
  expect(game.state).toMatchObject({ blocks: { settings: { infiltrators: 3 } } });
});
