import { scenarioCard } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';

test('the host sets clocks, the guest is told, and the two pause them', async ({ venue, server }) => {
  await server.loadDice(1, 6);
  const host = await venue.visit('/');
  await scenarioCard(host, 'Hoarder').getByRole('button', { name: 'Play a friend' }).click();
  await host.getByLabel('Clocks').selectOption('60 min each');
  await host.getByRole('button', { name: 'Show the link' }).click();
  const guest = await venue.visit(await host.getByLabel('Send this invitation').inputValue());
  await expect(guest.getByText('This game is timed: 60 minutes each')).toBeVisible();
  await guest.getByRole('button', { name: 'Join' }).click();
  const [ann, bob] = await Promise.all([venue.sit(host), venue.sit(guest)]);

  await expect(guest.getByRole('timer')).toHaveText([/^5\d:\d\d$/, '60:00']);
  await bob.arms('Menu');
  await bob.arms('Pause the clocks');
  await ann.presses('Agree');
  await expect(guest.getByRole('timer')).toHaveText([/paused$/, '60:00 paused']);
  await ann.arms('Menu');
  await ann.arms('Start the clocks');
  await bob.presses('Agree');
  await ann.presses('Place for me');
  await expect(host.getByRole('timer').last()).toHaveText(/^5\d:\d\d$/);
});

test('out of time is a loss', async ({ venue, server }) => {
  await server.loadDice(1, 6);
  const [ann, bob] = await venue.seatPlayers({
    scenario: 'hoarder',
    forces: ['survey-marines', 'glass-choir'],
    clockMinutes: 0.05,
  });
  for (const { result } of [ann, bob])
    await expect(result).toContainText('Glass Choir winSurvey Marines ran out of time.');
  await expect(ann.page.getByRole('timer')).toHaveText(['0:00', '0:03']);
});
