import type { Page } from '@playwright/test';
import type { OrganiserView } from '@sandtable/protocol';
import { expectNoBarriers } from '../harness/axe.ts';
import { pressKey, tapOn } from '../harness/deliberate.ts';
import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import { MAGENTA_PHOTO } from '../workshop/pictures.ts';
import { secondDevice } from '../workshop/steps.ts';
import { Entrant } from './entrant.ts';
import { Organiser } from './organiser.ts';

/** What the server has of the event that this page runs. */
async function stored(page: Page): Promise<OrganiserView> {
  const { origin, pathname } = new URL(page.url());
  const route = `/api/events/${pathname.split('/').at(-1)}/organiser`;
  return (await page.request.post(route, { headers: { origin }, data: {} })).json();
}

test('what is chosen survives a reload and a lost answer, and makes one event', async ({ venue }) => {
  venue.allowError(/ERR_FAILED/);
  const page = await venue.visit('/workshop');
  await press(page, 'The Depot Job');
  await expect(page.getByRole('status', { name: 'Problems' })).toContainText('ready to play');
  await page.goto('/events/new');
  const organiser = new Organiser(page);
  await page.getByLabel('Name', { exact: true }).fill('Winter <b>Open</b>');
  await page.getByLabel('Add a logo').setInputFiles(MAGENTA_PHOTO);
  await expect(page.getByAltText('The event’s logo')).toBeVisible();
  await page.getByLabel('Cut').selectOption('Top 4');
  await organiser.button(/^Table of round 1/).click();
  await organiser.button('Roll a random table').click();
  await expect(organiser.dialog.getByRole('radio').last()).toBeChecked();
  await organiser.button('Done').click();
  await page.getByLabel('Scenario of round 2').selectOption({ label: 'The Depot Job' });
  await page.getByRole('group', { name: 'Round 2' }).getByLabel('Hidden').check();
  await organiser.button('Remove round 3').click();
  await page.getByLabel('Scenario of round 4').selectOption('Raze');
  await page.getByLabel('Largest force').fill('2000');
  await page.getByLabel('Clocks').selectOption('60 min each');
  await page.getByLabel('Out of time').selectOption('Dice down');
  await page.getByLabel('Deadline').selectOption('14 days a round');
  await page.getByLabel('Delay').selectOption('2 min');
  await page.getByRole('radio', { name: 'Five, three, one' }).check();
  await organiser.button('Remove Margin').click();
  await organiser.button('Add Wins').focus();
  for (let presses = 0; presses < 3; presses += 1) await pressKey(page, 'Enter');
  await expectNoBarriers(page);

  await page.reload();
  await expect(organiser.button(/^Table of round 2/)).toBeEnabled();
  await page.route('**/api/events', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await organiser.button('Create the event').dblclick();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await page.reload();
  await expect(organiser.button(/^Table of round 2/)).toBeEnabled();
  await organiser.button('Create the event').dblclick();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Winter <b>Open</b>');
  expect(await (await page.request.get('/api/me/events')).json()).toHaveLength(1);
  const made = await stored(page);
  expect(made).toMatchObject({
    cut: 4,
    forceSize: 2000,
    clockMinutes: 60,
    outOfTime: 'dice-down',
    roundMinutes: 14 * 24 * 60,
    delaySeconds: 120,
    logo: expect.any(String),
    scoring: { win: 5, draw: 3, loss: 1, tieBreaks: ['score', 'wins', 'destroyed', 'destroyed-margin'] },
    plans: [
      { isHidden: false, layout: { id: expect.stringMatching(/^unsaved-/) } },
      { isHidden: true, scenario: { name: 'The Depot Job', custom: true } },
      { isInCut: true },
      { isInCut: true, scenario: { name: 'Raze' } },
    ],
  });

  // The rounds that only the server has the files of are kept through an edit.
  await organiser.opens('Settings');
  await organiser.button('Add a round of Swiss').click();
  await page.reload();
  await organiser.button('Save changes').click();
  await expect(page.getByText('All saved')).toBeVisible();
  const [first, second, ...cut] = made.plans;
  expect((await stored(page)).plans).toEqual([first, second, expect.anything(), ...cut]);

  await organiser.button(/^Table of round 2/).click();
  await organiser.button('Roll a random table').click();
  await expect(organiser.dialog.getByRole('radio').last()).toBeChecked();
  await organiser.button('Done').click();
  await organiser.button('Save changes').click();
  await expect(page.getByText('All saved')).toBeVisible();
  expect((await stored(page)).plans[1]).toEqual({
    ...second,
    layout: expect.objectContaining({ id: expect.stringMatching(/^unsaved-/) }),
  });

  venue.allowError(/status of 404.*\/organiser/);
  await organiser.confirms('Delete the event');
  await expect(page).toHaveURL('/events');
  expect((await page.request.get(`/api/events/${made.id}`)).status()).toBe(404);
  await page.goto('/events/new');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('');
});

test('the link and the maker’s other devices get in, and stay in step through an outage', async ({
  venue,
  server,
}) => {
  venue.allowError(/status of 403|ERR_(CONNECTION|EMPTY)/);
  const page = await venue.visit('/events/new');
  await page.getByLabel('Name', { exact: true }).fill('Club night');
  await page.keyboard.press('Enter');
  const maker = new Organiser(page);
  await expect(maker.step).toContainText('Send your players the link');
  await maker.button('Share').click();
  await maker.button('Show the link').click();
  const link = await page.getByLabel('The organiser’s link').inputValue();
  await expectNoBarriers(page);
  await maker.button('Close').click();

  const judge = new Organiser(await venue.visit(page.url()));
  await expect(judge.page.getByRole('heading', { level: 1 })).toHaveText('This page is the organiser’s');
  for (const address of [link.slice(0, -1), link, link.slice(0, -1)]) {
    await judge.page.goto('/events');
    await judge.page.goto(address);
    await expect(judge.page).toHaveURL(page.url());
  }
  await judge.addsBots(1);

  const phone = new Organiser(await secondDevice(venue, page));
  await phone.page.goto(page.url());
  await expect(phone.entrant('Random bot 1')).toBeVisible();

  // Each saves only what was changed on it.
  await maker.opens('Settings');
  await page.getByLabel('Description').fill('Bring dice');
  await phone.page.getByLabel('Sign-up is open').click();
  await expect(page.getByLabel('Sign-up is open')).not.toBeChecked();

  await server.kill();
  const outage = page.getByText('This page is not up to date');
  await expect(outage).toBeVisible();
  await maker.button('Save changes').click();
  await expect(page.getByRole('region', { name: 'Save' })).toContainText('cannot be reached');
  await server.start();
  await expect(outage).toBeHidden();
  await maker.button('Save changes').click();
  await expect(page.getByText('All saved')).toBeVisible();
  expect(await stored(page)).toMatchObject({ description: 'Bring dice', isSignUpOpen: false });
});

test('a league’s entrants, deadline and later rounds are changed, and a rematch is flagged', async ({
  venue,
}) => {
  const page = await venue.visit('/events/new');
  const organiser = new Organiser(page);
  await page.getByRole('radio', { name: 'League' }).check();
  await page.getByRole('radio', { name: /^Skirmish/ }).check();
  for (const round of [3, 2]) await organiser.button(`Remove round ${round}`).click();
  await organiser.creates('Club league');
  await organiser.addsBots(6);

  await organiser.button('Manage Random bot 6').click();
  await organiser.button('Remove').click();
  await organiser.button('Remove Random bot 6').click();
  await expect(organiser.entrant('Random bot 6')).toBeHidden();
  await organiser.button('Manage Random bot 5').click();
  await page.getByLabel('Spare').click();
  await organiser.dialog.getByLabel('Name').fill('Sam');
  await organiser.button('Rename').click();
  await expect(organiser.entrant('Sam')).toContainText('Spare');
  for (const [action, state] of [
    ['Drop', 'Dropped out'],
    ['Reinstate', 'Ready'],
  ] as const) {
    await organiser.button('Manage Random bot 1').click();
    await organiser.button(action).click();
    await expect(organiser.entrant('Random bot 1')).toContainText(state);
  }

  await organiser.pairs('round 1');
  const seating = await organiser.seating();
  expect(seating).toHaveLength(4);
  await organiser.publishes('round 1');
  await organiser.button('Set a deadline').click();
  const day = new Date(Date.now() + 3 * 24 * 60 * 60_000).toISOString().split('T')[0];
  await page.getByLabel('Deadline, in your time zone').fill(`${day}T18:30`);
  await organiser.button('Set it').click();
  await expect(page.getByRole('region', { name: 'Tables' })).toContainText(/Deadline.*18:30/);

  await organiser.opens('Settings');
  await page.getByLabel('Scenario of round 3').selectOption('Ambush');
  await organiser.button('Save changes').click();
  await expect(page.getByText('All saved')).toBeVisible();
  const scenarios = (await stored(page)).plans.map(({ scenario }) => scenario?.id);
  expect(scenarios).toEqual(['cattle-drive', 'cattle-drive', 'ambush']);

  await organiser.opens('Tables');
  for (const table of [1, 2]) {
    await organiser.button(`Judge table ${table}`).click();
    await organiser.rules('Award the game');
  }
  await organiser.pairs('round 2');
  await expect(organiser.draft).toContainText('No rematches');
  await organiser.seats(...seating);
  await expect(organiser.draft).toContainText('Rematches at tables 1, 2');
  await organiser.button('Discard').click();
  await expect(organiser.button('Pair round 2')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('lists are reviewed, a draft is swapped by tap and keys, and the event ends early', async ({
    venue,
  }) => {
    const page = await venue.visit('/events/new');
    const organiser = new Organiser(page);
    await page.getByLabel('I accept each list').check();
    await page.getByLabel('Entrants must check in').check();
    const ann = await Entrant.signsUp(venue, await organiser.creates('Club night'), 'Ann');
    await organiser.addsBots(3);
    await ann.handsIn();

    await expect(organiser.step).toContainText('Read 1 entrant’s list');
    await tapOn(organiser.button(/the list of Ann, to read/));
    await page.getByLabel('A note').fill('No giants');
    await tapOn(organiser.button('Send back'));
    await expect(ann.part).toContainText('No giants');
    await ann.handsIn();
    await tapOn(organiser.button(/the list of Ann, to read/));

    // A list that is swapped while it is being read is not the one that is accepted.
    venue.allowError(/status of 409/);
    await expect(organiser.dialog).toContainText('The list of March Wardens');
    await ann.button(/^Change/).click();
    await ann.handsIn('Cinder Horde');
    await tapOn(organiser.button('Accept'));
    await expect(organiser.dialog).toContainText('has handed in another list since');
    await tapOn(organiser.button('Close'));
    await tapOn(organiser.button('Cinder Horde: the list of Ann, to read'));
    await tapOn(organiser.button('Accept'));
    await expect(organiser.step).toContainText('Ann is not ready, and will be left out');
    await expectNoBarriers(page);

    // A draft that no longer has everybody is withdrawn.
    await organiser.pairs('round 1');
    await organiser.opens('Entrants');
    await tapOn(organiser.entrant('Ann').getByLabel('Checked in'));
    await expect(organiser.step).toContainText('have changed since you paired it');
    await organiser.pairs('round 1');

    const [first = '', second = '', third = '', fourth = ''] = await organiser.seating();
    await tapOn(organiser.seatOf(first));
    await tapOn(organiser.seatOf(fourth));
    await expect.poll(() => organiser.seating()).toEqual([fourth, second, third, first]);
    await organiser.seatOf(fourth).focus();
    for (const key of ['Enter', 'Escape', 'Tab', 'Enter', 'Tab', 'Enter']) await pressKey(page, key);
    await expect.poll(() => organiser.seating()).toEqual([fourth, third, second, first]);
    await expect(organiser.seatOf(second)).toBeFocused();
    await expectNoBarriers(page);

    await organiser.publishes('round 1');
    await expect(organiser.table(1).locator('bdi')).toHaveText([fourth, third]);
    await expect(page.getByRole('region', { name: 'Tables' }).getByText('Not here')).toHaveCount(1);
    await expectNoBarriers(page);

    for (const tab of ['Entrants', 'Tables', 'Standings', 'On air', 'Settings']) {
      await organiser.opens(tab);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBe(390);
    }
    await expect(page.getByLabel('Scenario of round 1')).toBeDisabled();
    await expect(page.getByLabel('Scenario of round 2')).toBeEnabled();
    await organiser.button('End the event now').click();
    expect(await stored(page)).toMatchObject({ status: 'playing' });
    await organiser.button('End the event', organiser.dialog).click();
    await expect(organiser.step).toContainText('The last games are being played');
  });
});
