import { expect, test } from '../harness/test.ts';
import { Entrant } from './entrant.ts';
import { ScriptedEvent } from './scripted-event.ts';

test('a player signs up, hands in a list, is paired, reaches the table and sees the result', async ({
  venue,
  server,
}) => {
  const event = await ScriptedEvent.create(server, { scenarios: ['pillage'], forceSize: 1000 });
  await event.addBots('Rusty');
  const ann = await Entrant.signsUp(venue, event.page, '<i>Ann</i>');
  const { page } = ann;

  await expect(ann.part.getByRole('radio')).toHaveCount(2);
  await ann.handsIn('Cinder Raiders');
  await ann.isTold('You are ready');

  await event.post('rounds');
  await ann.isTold('Round 1: You play Rusty');
  await expect(page).toHaveTitle(/^● Your table is ready · Winter Open/);
  await ann.goesToTable();
  const player = await ann.sits();
  await player.arms('Menu');
  await player.confirms('Concede');

  await ann.returnsToEvent();
  await ann.isTold('You placed 2 of 2');
  await expect(page.getByRole('list', { name: 'Winners' })).toContainText('WinnerRusty');
  await page.getByRole('button', { name: '<i>Ann</i>' }).click();
  await expect(page.getByRole('table', { name: 'Standings' })).toContainText(
    'Behind Rusty, who leads on points',
  );
});
