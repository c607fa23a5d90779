import { expect, test } from '../../harness/test.ts';
import { placeObjectives } from './plain.ts';

const stats = { figure: 'trooper', threat: 1, move: 6, aim: 3, resolve: 3 };
const weapons = [{ name: 'Rifle', range: 12, rateOfFire: 1, force: 0 }];
const force = {
  id: 'crowd',
  name: 'Crowd',
  system: 'squads',
  summary: '',
  units: [
    { ...stats, weapons, name: 'Giants', models: 10, base: 60 },
    { ...stats, weapons, name: 'Horde', models: 10, base: 32 },
    { ...stats, weapons, name: 'Guards', models: 3, base: 60 },
  ],
};
/** The only open stretch of the north edge is a pocket, which is too small for the Horde. */
const layout = {
  name: 'Pocket',
  terrain: [
    { look: 'ruin', at: [16.05, 3], size: [7.9, 6] },
    { look: 'ruin', at: [22.7, 4.86], size: [5.4, 4] },
    { look: 'ruin', at: [28.4, 3], size: [6, 6] },
  ],
};

test('a player may try to set an overflow unit down by hand, and give up at no cost', async ({
  venue,
  server,
}) => {
  await server.loadDice(1, 6);
  const commanders = await venue.seatPlayers({ scenario: 'hoarder', layout, forces: [force, 'glass-choir'] });
  const [ann, bob] = commanders;
  await placeObjectives(commanders);
  await ann.clicks([3, 3]);
  await ann.presses('Place all for me');
  await bob.presses('Place all for me');

  await ann.leads('a2-1', [24.6, 0.8]);
  await expect(ann.forecast).toContainText('No room was found');
  await ann.button('By hand').click();
  await ann.presses(ann.forecast.getByRole('button', { name: 'Confirm Move' }));
  await ann.clicks([23.2, 0.8]);
  await ann.clicks([21.8, 0.8]);
  await expect(ann.prompt).toHaveText('Set down the rest of Horde: 7 to go');
  await ann.pointsAt([24.6, 2.2]);
  await ann.presses('Stay at the edge');
  await expect(bob.log).toContainText('Horde finds no room, and stays at the edge');
  await expect(ann.prompt).toHaveText('Give a command: 8 points left');
});
