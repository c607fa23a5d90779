import { expect, test } from '../../harness/test.ts';
import { placeObjectives } from './plain.ts';

test('a unit takes the last gap, and one with no room overflows only when its player says so', async ({
  venue,
  server,
}) => {
  await server.loadDice(1, 6);
  const commanders = await venue.seatPlayers({
    scenario: 'hoarder',
    layout: 'fallen-city',
    forces: ['survey-marines', 'rust-brood'],
  });
  const [ann, bob] = commanders;
  await placeObjectives(commanders);
  await ann.clicks([69, 45]);
  const spots = { 'Scout Team': [64, 41], 'Anvil Team': [69.5, 38], 'Beacon Team': [62, 46] } as const;
  for (const [unit, spot] of Object.entries(spots)) {
    await ann.arms(unit);
    await ann.clicks(spot);
  }

  await test.step('Ann is warned off one place for the Gun Crew, and another leaves room for the Packhorse', async () => {
    await ann.arms('Gun Crew');
    await ann.pointsAt([69, 45]);
    await expect(ann.forecast).toContainText('Leaves no room for Packhorse');
    await ann.clicks([68, 43]);
    await ann.pointsAt([68, 46]);
    await ann.clicks([68, 46]);
    await expect(bob.log).toContainText('Packhorse deploys');
  });

  await test.step('Bob may try to fit another pack, and then lets the rest wait', async () => {
    while (bob.game.state.awaiting?.prompt.startsWith('Deploy')) await bob.clicks([4, 4]);
    await expect(bob.prompt).toContainText('No room was found');
    await bob.pointsAt([4, 4]);
    await expect(bob.forecast).toContainText('it must deploy more than 2″ from');
    await bob.presses('Wait at the edge');
    await expect(ann.log).toContainText('Grub Swarm has no room, and waits at the table’s edge');
  });
});
