import { expectNoBarriers } from '../harness/axe.ts';
import { press } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import { Entrant } from './entrant.ts';
import { ScriptedEvent } from './scripted-event.ts';

test.use({ trueDice: true });

test('a table waits for its people, becomes their game, and leads back to the event', async ({
  venue,
  server,
}) => {
  const event = await ScriptedEvent.create(server, { clockMinutes: 30, roundMinutes: 120 });
  const [ann, bo] = [
    await Entrant.signsUp(venue, event.page, 'Ann'),
    await Entrant.signsUp(venue, event.page, 'Bo'),
  ];
  for (const entrant of [ann, bo]) await entrant.handsIn();
  const game = (await event.post('rounds')).rounds[0]?.tables[0]?.game;
  await bo.page.setViewportSize({ width: 390, height: 800 });

  await ann.goesToTable();
  const table = ann.page.getByRole('region', { name: 'Who is here' });
  await expect(table).toContainText(/Winter Open · Round\s1 · Table\s1.*Deadline/);
  await expect(table).toContainText('You At the table');
  await expect(table).toContainText('Bo Not here yet');
  await expect(ann.page.getByRole('region', { name: 'Bo’s list' })).toContainText('The list of');
  await ann.page.getByLabel('Message').fill('Shall we say eight?');
  await ann.page.keyboard.press('Enter');
  await expectNoBarriers(ann.page);
  const spectator = await venue.visit(`/watch/${game}`);
  await expect(spectator.getByText('Waiting for Bo')).toBeVisible();

  await bo.page.goto(server.url);
  await bo.page.getByRole('link', { name: /Your table is ready.*Winter Open, round 1/ }).click();
  await ann.sits();
  await bo.sits();
  await expect(spectator.getByRole('complementary')).toContainText(/Winter Open · Round\s1 · Table\s1/);
  await press(bo.page, 'Menu');
  await expect(bo.page.getByRole('dialog')).toContainText(/Winter Open.*Deadline/);
  await press(bo.page, 'Concede');
  await press(bo.page, 'Concede');

  for (const { page } of [ann, bo]) {
    await expect(page.getByText(/The dice check out.*with your own share in them/)).toBeVisible();
    await expect(page.getByRole('button', { name: 'Rematch' })).toBeHidden();
  }
  await ann.page.getByRole('link', { name: 'Back to the event' }).click();
  await expect(ann.page).toHaveURL(event.page);
});
