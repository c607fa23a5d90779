import { scenarioCard } from '../../harness/lobby.ts';
import { expect, test } from '../../harness/test.ts';

test('the host chooses dice down, and the guest is told before joining', async ({ venue }) => {
  const host = await venue.visit('/');
  await scenarioCard(host, 'Hoarder').getByRole('button', { name: 'Play a friend' }).click();
  await host.getByLabel('Clocks').selectOption('60 min each');
  await host.getByRole('button', { name: 'Show the link' }).click();
  const guest = await venue.visit(await host.getByLabel('Send this invitation').inputValue());
  await expect(guest.getByText('Out of time is a loss')).toBeVisible();

  await host.getByLabel('Out of time').selectOption('Dice down');
  await expect(guest.getByText('Out of time is dice down')).toBeVisible();
  await expect(guest.getByText('The host has just changed the game')).toBeVisible();
  await host.reload();
  await expect(host.getByLabel('Out of time')).toHaveValue('dice-down');
});

test('one player runs out, the other plays on through a restart, and the game ends once both have', async ({
  venue,
  server,
}) => {
  test.slow();
  await server.loadDice(1, 6);
  const { id, seats } = await server.startGame({
    scenario: 'push',
    clockMinutes: 0.5,
    outOfTime: 'dice-down',
  });
  const ann = await venue.sit(await venue.visit(seats[0]));
  const bob = await venue.sit(await venue.visit(seats[1]));
  const overlay = await venue.visit(`/overlay/${id}`);
  await expect(overlay.getByRole('timer')).toHaveText([/^0:\d\d$/, 'Dice down'], { timeout: 40_000 });
  await expect(bob.page.getByText('You are out of time')).toBeVisible();
  await ann.presses('Place all for me');
  venue.allowError(/WebSocket connection|ERR_(CONNECTION|EMPTY_RESPONSE|SOCKET)/);
  await server.kill();
  await server.start();
  await ann.page.reload();
  await expect(ann.page.getByRole('timer').last()).toHaveText('Dice down');
  await expect(ann.result).toContainText('A draw', { timeout: 60_000 });

  await ann.page.goto(`/replay/${id}`);
  await expect(ann.page.getByRole('timer')).toHaveText(['0:30', '0:30']);
  await ann.page.keyboard.press('ArrowRight');
  await expect(ann.page.getByRole('timer')).toHaveText(['0:30', 'Dice down']);
  await expect(ann.page.getByText('are out of time: dice down').first()).toBeVisible();
});
