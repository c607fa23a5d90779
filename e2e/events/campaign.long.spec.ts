import type { Locator, Page } from '@playwright/test';
import { expectNoBarriers } from '../harness/axe.ts';
import { choiceOf, choose, confirm } from '../harness/story.ts';
import { expect, test } from '../harness/test.ts';
import type { Venue } from '../harness/venue.ts';
import { Entrant } from './entrant.ts';
import { Organiser } from './organiser.ts';

const PHONE = { width: 390, height: 844 };
const LAPTOP = { width: 1440, height: 900 };

/** The challenger's Leader wins the test for the Location, and then the higher Reputation picks the scenario. */
const CHALLENGER_PICKS = [1, 1, 1, ...Array.from({ length: 16 }, (_, index) => 9 + (index % 2))];

/** Checks the page on a phone, and leaves pictures of it with the test's results. */
async function inspect(page: Page, name: string): Promise<void> {
  await page.setViewportSize(PHONE);
  await expectNoBarriers(page);
  await page.screenshot({ path: test.info().outputPath(`${name}-phone.png`), fullPage: true });
  expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(PHONE.width);
  await page.setViewportSize(LAPTOP);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
}

function stepOf(page: Page, id: string): Locator {
  return page.locator(`[data-step="${id}"]`);
}

function headingOf(page: Page): Locator {
  return page.locator('.own-step h2');
}

function cardOf(page: Page, player: string): Locator {
  return page.getByRole('region', { name: 'Challenges' }).getByRole('listitem', { name: player });
}

async function openSection(page: Page, name: string): Promise<Locator> {
  await page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name }).click();
  return page.getByRole('region', { name, exact: true });
}

/** Takes each step's way out, or else its first choice, until `goal` appears. */
async function carryOn(page: Page, goal: Locator): Promise<void> {
  const cards = page.locator('[data-choice]');
  const waysOut = page.locator('[data-choice].way-out');
  for (;;) {
    await expect(goal.or(page.locator('[data-step]')).first()).toBeVisible();
    if (await goal.isVisible()) return;
    const card = (await waysOut.count()) > 0 ? waysOut.last() : cards.first();
    if ((await cards.count()) === 0) await confirm(page);
    else await choose(page, `${await card.getAttribute('data-choice')}`);
  }
}

function tableLink(page: Page): Locator {
  return page.getByRole('link', { name: 'Go to your table' });
}

async function toStoryPhase(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'On to the Story Phase' }).click();
  await expect(headingOf(page)).toHaveText('Your Story Phase');
}

async function concede(venue: Venue, page: Page): Promise<void> {
  const player = await venue.sit(page);
  await player.arms('Menu');
  await player.confirms('Concede');
  await toStoryPhase(page);
}

async function pickOnMap(page: Page, location: string): Promise<void> {
  await page.locator(`[data-step] [data-location="${location}"]`).click();
  await expect(choiceOf(page, new RegExp(location))).toHaveAttribute('aria-pressed', 'true');
}

test('one person plays a campaign of two games against a rival', async ({ venue, server }) => {
  const page = await venue.visit('/events');
  await page.getByRole('link', { name: 'Play a campaign alone' }).click();
  await page.getByLabel('Against').selectOption('1');
  await page.getByLabel('Length').selectOption('2');
  await inspect(page, 'solo');
  await page.getByRole('button', { name: 'Begin the campaign' }).click();
  await expect(headingOf(page)).toHaveText('Challenge a rival');
  await inspect(page, 'rivals');
  const challenge = page.getByRole('button', { name: 'Challenge', exact: true });

  await test.step('the first game, and a Home Turf picked on the map', async () => {
    await challenge.click();
    await carryOn(page, tableLink(page));
    await expect(page.locator('.own-step')).toContainText('First Blood, in The Wasteland.');
    await tableLink(page).click();
    await concede(venue, page);
    await carryOn(page, stepOf(page, 'home-turf'));
    await pickOnMap(page, 'Glowmire');
    await inspect(page, 'home-turf');
    await confirm(page);
    await carryOn(page, stepOf(page, 'actions'));
    await page.reload();
    await expect(stepOf(page, 'actions')).toBeVisible();
    await inspect(page, 'actions');
    await carryOn(page, challenge);
    const glowmire = page.locator('.map-ledger > li', {
      has: page.getByRole('heading', { name: 'Glowmire' }),
    });
    await expect(
      glowmire.locator('.claim', { hasText: 'Dust Drovers' }).getByLabel('Home Turf'),
    ).toBeVisible();
  });

  await test.step('the second, where the player says', async () => {
    await server.loadDice(...CHALLENGER_PICKS);
    await challenge.click();
    await pickOnMap(page, 'The Tollway');
    await page.keyboard.press('Enter');
    await expect(stepOf(page, 'location')).toBeHidden();
    await carryOn(page, tableLink(page));
    await expect(page.locator('.own-step')).toContainText('in The Tollway.');
    await tableLink(page).click();
    await concede(venue, page);
    await carryOn(page, page.getByRole('heading', { name: 'You placed 2 of 2' }));
  });

  await test.step('the standings, and the crew’s story', async () => {
    const standings = await openSection(page, 'Standings');
    await expect(standings.getByRole('columnheader', { name: 'Reputation' })).toBeVisible();
    await inspect(page, 'standings');
    const crews = await openSection(page, 'Crews');
    await crews.getByRole('link', { name: 'Roster and story' }).first().click();
    await expect(crews.getByRole('link', { name: /Replay/ })).toHaveCount(2);
    await inspect(page, 'crew');
  });
});

test('two people challenge each other and get ready, while the organiser and a stream look on', async ({
  venue,
  server,
}) => {
  const organiser = new Organiser(await venue.visit('/events/new'));
  await organiser.page.getByRole('radio', { name: 'Campaign' }).check();
  await organiser.page.getByLabel('Games for each crew').selectOption('3');
  await inspect(organiser.page, 'new');
  const url = await organiser.creates('Winter in the Wastes');
  const ann = await Entrant.signsUp(venue, url, 'Ann');
  await ann.isTold('Enter your crew');
  await ann.handsIn('Dust Drovers');
  const bob = await Entrant.signsUp(venue, url, 'Bob');
  await bob.handsIn('Toll Gang');
  const press = (page: Page, player: string, name: string) =>
    cardOf(page, player).getByRole('button', { name }).click();
  const waitingFor = organiser.page.getByRole('region', { name: 'Waiting for' });

  await test.step('a challenge is withdrawn, declined and accepted', async () => {
    await press(ann.page, 'Bob', 'Challenge');
    await bob.isTold('Ann challenges you');
    await press(ann.page, 'Bob', 'Withdraw');
    await bob.isTold('Challenge a crew');
    await press(bob.page, 'Ann', 'Challenge');
    await press(ann.page, 'Bob', 'Decline');
    await bob.isTold('Challenge a crew');
    await press(ann.page, 'Bob', 'Challenge');
    await bob.isTold('Ann challenges you');
    await inspect(bob.page, 'challenged');
    await press(bob.page, 'Ann', 'Accept');
  });

  await test.step('both get ready, and play', async () => {
    await Promise.all([ann, bob].map(({ page }) => carryOn(page, tableLink(page))));
    await Promise.all([ann.goesToTable(), bob.goesToTable()]);
    await concede(venue, bob.page);
    await toStoryPhase(ann.page);
    await carryOn(ann.page, ann.page.getByRole('region', { name: 'Challenges' }));
  });

  await test.step('the organiser has a late Story Phase finished', async () => {
    await expect(waitingFor).toContainText('Bob is in their Story Phase');
    await organiser.opens('Tables');
    await inspect(organiser.page, 'organiser');
    await waitingFor
      .getByRole('listitem', { name: 'Bob' })
      .getByRole('button', { name: 'Finish it for them' })
      .click();
    await organiser.button('Finish it for Bob').click();
    await expect(waitingFor).toBeHidden();
    await bob.isTold('Challenge a crew');
  });

  await test.step('the Location, the scenario and the Chems survive a reload', async () => {
    await server.loadDice(...CHALLENGER_PICKS);
    await press(ann.page, 'Bob', 'Challenge');
    await press(bob.page, 'Ann', 'Accept');
    await bob.isTold('Waiting for Ann');
    await expect(waitingFor).toContainText('Ann has a choice to make before the game');
    await inspect(bob.page, 'waiting');
    await pickOnMap(ann.page, 'Pylon Ridge');
    await confirm(ann.page);
    await ann.page.reload();
    await expect(ann.part).toContainText('Dust Drovers pick Pylon Ridge');

    const { page } = (await stepOf(ann.page, 'scenario').isVisible()) ? ann : bob;
    await expect(stepOf(page, 'scenario').locator('[data-choice]')).toHaveCount(7);
    await inspect(page, 'scenario');
    await choose(page, 'scenario:cattle-drive');
    await Promise.all([
      carryOn(ann.page, stepOf(ann.page, 'buy-chems')),
      carryOn(bob.page, stepOf(bob.page, 'buy-chems').or(bob.part.getByText('are the underdog')).first()),
    ]);
    await choose(ann.page, 'buy:stimpak');
    await ann.page.reload();
    await expect(choiceOf(ann.page, 'return:stimpak')).toBeVisible();
    await inspect(ann.page, 'chems');
    await Promise.all([ann, bob].map((each) => carryOn(each.page, tableLink(each.page))));
    await expect(bob.part).toContainText('Cattle Drive, in Pylon Ridge.');
    await ann.button('Your crew').click();
    await expect(ann.page.getByRole('dialog').getByRole('region', { name: 'Roster' })).toBeVisible();
    await inspect(ann.page, 'own-crew');
    await ann.page.keyboard.press('Escape');
    await Promise.all([ann.goesToTable(), bob.goesToTable()]);
  });

  await test.step('the map is on air, and prints', async () => {
    const page = await venue.visit(url);
    await expect(page.locator('.map-plaque', { hasText: 'Game on' })).toContainText('Pylon Ridge');
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('list', { name: 'Control of each Location' })).toBeVisible();
    await expect(page.getByRole('navigation', { name: 'Sections' })).toBeHidden();
    await page.emulateMedia({ media: 'screen' });
    await expect(await openSection(page, 'Tables')).toContainText('Cattle Drive · Pylon Ridge');
    await inspect(page, 'tables');
    await page.getByRole('button', { name: 'Cattle Drive · Pylon Ridge' }).click();
    await expect(page.getByRole('dialog')).toContainText(
      /tests Intelligence.*pick Pylon Ridge.*scenario die/,
    );
    await inspect(page, 'preparation');
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'Stream this event' }).click();
    await page.goto(await page.getByLabel('Map link').inputValue());
    await page.setViewportSize({ width: 1920, height: 1080 });
    await expect(page.getByRole('heading', { name: 'Winter in the Wastes' })).toBeVisible();
    await expect(page.getByRole('img', { name: /^Map\./ })).toHaveAccessibleName(/Dry Wells: Dust Drovers/);
    await expectNoBarriers(page);
    await page.screenshot({ path: test.info().outputPath('overlay.png') });
  });
});

test('an organiser lengthens a campaign, pairs a round, and rules on a crew that never gets ready', async ({
  venue,
}) => {
  const organiser = new Organiser(await venue.visit('/events/new'));
  const { page } = organiser;
  await page.getByRole('radio', { name: 'Campaign' }).check();
  await page.getByLabel('Crews may challenge each other').uncheck();
  const ann = await Entrant.signsUp(venue, await organiser.creates('Paired'), 'Ann');
  await ann.handsIn();
  await ann.isTold('Wait for the next round');
  await organiser.addsBots(1);
  await organiser.opens('Settings');
  await page.getByLabel('Games for each crew').selectOption('9');
  await organiser.button('Save changes').click();
  await expect(ann.part).toContainText('You have 9 games left');

  await organiser.pairs('round 1');
  await organiser.publishes('round 1');
  await ann.isTold('Before your game with Random bot 1');
  await expect(organiser.table(1)).toContainText('Getting ready');
  await inspect(page, 'held-up');
  await organiser.button('Rule on the table').click();
  await organiser.button('Amend the result').click();
  await expect(organiser.table(1)).toContainText('No-show');
  await expect(ann.part).toContainText('You have 8 games left');
});
