import type { Page } from '@playwright/test';
import { expectNoBarriers } from '../harness/axe.ts';
import { expectAgreement } from '../harness/screen.ts';
import type { Server } from '../harness/server.ts';
import { expect, test } from '../harness/test.ts';
import type { Venue } from '../harness/venue.ts';
import { setUp } from '../systems/skirmish/opening.ts';
import { SMALL_CREWS } from '../systems/skirmish/small-crews.ts';
import { Entrant } from './entrant.ts';
import { ScriptedEvent } from './scripted-event.ts';

test.use({ forces: SMALL_CREWS });

/** Ann and Bob have been paired, and the organiser's page is open. */
async function paired(venue: Venue, server: Server, terms = {}) {
  const event = await ScriptedEvent.create(server, {
    scenarios: ['cattle-drive', 'cattle-drive'],
    clockMinutes: 30,
    ...terms,
  });
  const entrants = [
    await Entrant.signsUp(venue, event.page, 'Ann'),
    await Entrant.signsUp(venue, event.page, 'Bob'),
  ] as const;
  await entrants[0].handsIn('Herders');
  await entrants[1].handsIn('Raiders');
  await event.post('rounds');
  return { event, entrants, organiser: await venue.visit(`/organise/${event.id}#${event.secret}`) };
}

/** Makes a ruling in the dialog that is open. `fill` sets its terms. */
async function rule(page: Page, label: string, fill?: () => Promise<unknown>): Promise<void> {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: `${label}…` }).click();
  await fill?.();
  await dialog.getByRole('button', { name: label, exact: true }).dblclick();
  await expect(dialog.getByRole('form')).toBeHidden();
}

test('a call brings the judge to the table, who pauses, corrects, takes back, calls time and amends', async ({
  venue,
  server,
}) => {
  await server.loadDice(2, 7);
  const { event, entrants, organiser } = await paired(venue, server);
  for (const entrant of entrants) await entrant.goesToTable();
  const [ann, bob] = [await entrants[0].sits(), await entrants[1].sits()];
  const seated = ann.game.state.sides[0].name === 'Herders' ? ([ann, bob] as const) : ([bob, ann] as const);
  await seated[0].presses('Take the west strip');
  await setUp([...seated], 0);

  await ann.arms('Menu');
  await ann.arms('Call the judge…');
  await expect(ann.page.getByText('Calling does not stop the clocks')).toBeVisible();
  await ann.page.getByLabel('What is it about?').fill('<b>Chief</b> was misplaced');
  await ann.page.keyboard.press('Enter');
  await expect(ann.page.getByRole('region', { name: 'Your call' })).toBeVisible();
  await expect(bob.page.getByText('has called the judge')).toBeVisible();

  const opened = organiser.context().waitForEvent('page');
  await expect(organiser.getByText('<b>Chief</b> was misplaced')).toBeVisible();
  await organiser
    .getByRole('listitem', { name: 'Table 1' })
    .getByRole('link', { name: 'Go to table 1' })
    .click();
  const judge = await venue.sit(await opened);
  expect(judge.page.url()).not.toContain(event.secret);
  await judge.page.getByRole('tab', { name: 'Chat' }).click();
  await judge.page.getByLabel('Message').fill('Let me look');
  await judge.page.keyboard.press('Enter');
  await expect(bob.page.getByRole('region', { name: 'From the judge' })).toContainText('Judge Let me look');
  await judge.page.getByRole('tab', { name: 'Log' }).click();
  await expect(judge.page.getByRole('button', { name: /^Give 0:\d\d back to/ })).toBeVisible({
    timeout: 20_000,
  });
  await judge.button('Pause').dblclick();
  await expect(ann.prompt).toHaveText('The judge has paused the game');
  await expectNoBarriers(judge.page);
  await judge.page.getByRole('button', { name: /^Give .* back to/ }).dblclick();
  await expect(ann.log.getByText('Time spent waiting for the judge')).toHaveCount(1);
  await judge.arms('Mark as answered');
  await expect(ann.page.getByRole('region', { name: 'Your call' })).toBeHidden();

  const before = judge.placeOf('Chief');
  await judge.page.getByLabel('Reason for the next ruling').fill('Measured wrongly');
  await judge.arms('Correct…');
  await judge.leads('Chief', [24, 12]);
  await judge.presses('Correct it');
  expect(judge.placeOf('Chief').map(Math.round)).toEqual([24, 12]);
  await expect(bob.log).toContainText(/The judge’s correction: move Chief [\d.]+″Reason: Measured wrongly/);
  await judge.arms('Take back…');
  await judge.presses('Take back the last move');
  expect(judge.placeOf('Chief')).toEqual(before);
  await judge.arms('Correct…');
  await judge.arms('Give a point to Herders');
  await judge.presses('Correct it');
  await judge.page.reload();
  await judge.presses('Resume');
  await expect(seated[0].prompt).not.toContainText('paused');

  await judge.arms('Rulings…');
  await rule(judge.page, 'Call time');
  await expect(ann.result).toContainText('The judge calls time.');
  await expect(ann.result).toContainText('The game was corrected once, by the judge.');
  await rule(judge.page, 'Amend the result', () => judge.page.getByRole('radio', { name: 'Bob' }).check());
  await expect(ann.result).toContainText('Amended by the judge to a win for Raiders');
  await expectAgreement(ann, bob);
  await ann.page.reload();
  await expect(ann.page.locator('.dice-check')).toContainText(/dice/);
  await expect(ann.page.locator('.dice-check')).not.toContainText(/Checking|not what the rules/);
  await entrants[0].returnsToEvent();
  await ann.page.getByRole('link', { name: 'Judge’s log (8)' }).click();
  await expect(ann.page.getByText('It counts as a win for Bob')).toBeVisible();
});

test('on a phone, and under a delay, the organiser rules on a table that one player has not come to', async ({
  venue,
  server,
}) => {
  const { entrants, organiser } = await paired(venue, server, { delaySeconds: 600 });
  await organiser.setViewportSize({ width: 390, height: 844 });
  const [{ page: ann }] = entrants;
  await entrants[0].goesToTable();
  await ann.getByRole('button', { name: 'Call the judge…' }).click();
  await ann.getByRole('button', { name: 'Call the judge', exact: true }).click();
  await expect(ann.getByText('The judge has been called')).toBeVisible();

  await organiser.getByRole('button', { name: 'Judge table 1' }).click();
  const dialog = organiser.getByRole('dialog');
  await expect(dialog).toContainText('Bob Has not come');
  await expectNoBarriers(organiser);
  await dialog.getByRole('link', { name: 'Go to the table' }).click();
  await organiser.getByLabel('Message').fill('Starting without Bob');
  await organiser.keyboard.press('Enter');
  await expect(ann.getByText('Starting without Bob')).toBeVisible();
  await organiser.getByRole('button', { name: 'Start the game…' }).click();
  await organiser.getByRole('button', { name: 'Start the game', exact: true }).click();
  for (const page of [organiser, ann]) await expect(page.locator('.tabletop canvas')).toBeVisible();
  await organiser.getByRole('link', { name: 'Judging table 1' }).click();

  await organiser.getByRole('button', { name: 'Pause every table…' }).click();
  await dialog.getByRole('button', { name: 'Pause the game' }).click();
  await expect(ann.locator('.bar-prompt h2')).toHaveText('The judge has paused the game');
  await organiser.getByRole('button', { name: 'Judge table 1' }).click();
  await rule(organiser, 'Change the time', () => dialog.getByLabel('Minutes to add').fill('10'));
  await expect(dialog.getByText('gives 10 minutes to each player')).toHaveCount(1);
  await rule(organiser, 'Rule a no-show', () =>
    expect(dialog.getByRole('radio', { name: 'Bob' })).toBeChecked(),
  );
  await expect(ann.getByRole('region', { name: 'Result' })).toContainText(
    'The judge rules a no-show by Raiders',
  );
  await rule(organiser, 'Amend the result', async () => {
    await dialog.getByRole('radio', { name: 'Played' }).check();
    await dialog.getByRole('radio', { name: 'A draw' }).check();
    await expectNoBarriers(organiser);
  });
  await expect(dialog.getByRole('status').first()).toHaveText('A draw, as amended.');
  await rule(organiser, 'Undo the amendment');
  await expect(dialog.getByRole('status').first()).toHaveText('Ann won.');
});

test('at an open table, the judge’s pause takes the players’ controls away until it ends', async ({
  venue,
  server,
}) => {
  const event = await ScriptedEvent.create(server, { scenarios: ['open-table'] });
  const ann = await Entrant.signsUp(venue, event.page, 'Ann');
  const bob = await Entrant.signsUp(venue, event.page, 'Bob');
  for (const entrant of [ann, bob]) await entrant.handsIn();
  const { rounds } = await event.post('rounds');
  for (const entrant of [ann, bob]) await entrant.goesToTable();
  const controls = ann.page.getByRole('region', { name: 'Your controls' });
  await controls.getByRole('button', { name: 'Take the turn' }).click();

  const judge = await venue.visit(`/judge/${rounds[0]?.tables[0]?.game}#${event.secret}`);
  await judge.getByRole('button', { name: 'Pause', exact: true }).click();
  await expect(ann.page.getByRole('heading', { name: 'The judge has paused the game' })).toBeVisible();
  await expect(ann.page.locator('.game-bar').getByRole('button')).toHaveCount(0);
  await judge.getByRole('button', { name: 'Resume', exact: true }).click();
  await expect(controls).toBeVisible();
});
