import { expect, test } from 'vitest';
import { SeededDice, seededRandom } from '../../testing/seeded.ts';
import { skirmish } from '../system.ts';
import { playGame } from './testing/campaigns.ts';
import { model, seasoned } from './testing/told.ts';

const { scenarios, forces, readForce } = skirmish;

/** The least that wounds can leave: a Grunt who stands in, and one that cannot. */
const REMNANTS = [[], ['beast']].map((perks) =>
  readForce(seasoned({ hasLosses: true }, { models: [model('Last', 'grunt', { perks })] })),
);

test.each(scenarios)('a crew of one Grunt finishes $name, on either side', (scenario) => {
  for (const remnant of REMNANTS)
    for (const pair of [
      [remnant, forces[0]],
      [forces[0], remnant],
    ]) {
      const setup = { scenario, layout: scenario.layouts[0], forces: pair };
      expect(playGame(setup, new SeededDice(1), seededRandom(1)).state.result).not.toBeNull();
    }
});
