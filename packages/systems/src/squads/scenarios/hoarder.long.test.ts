import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fuzzGame, fuzzGames, idleRules } from '../../testing/fuzz.ts';
import { squads } from '../system.ts';
import { audit } from '../testing/audit.ts';
import { hoarder } from '../testing/position.ts';

const BATCH = 100;
/** Named here as well, so that dropping one from the rulebook does not excuse it. */
const MUST_APPLY = [
  ...['move', 'run', 'shoot', 'assault', 'defend', 'ditch', 'split', 'reaction', 'snap-fire'],
  ...['coherency', 'place-objectives', 'overflow', 'forced-pick-up', 'objective-dropped'],
];

test.each([0, 100, 200, 300, 400])(
  `${BATCH} random games of Hoarder finish, and every rule takes effect, from seed %d`,
  (first) => {
    const coverage = fuzzGames(squads, hoarder, first, BATCH, audit);
    expect(MUST_APPLY.filter((rule) => !coverage.applied.has(rule))).toEqual([]);
    expect(idleRules(squads, hoarder, coverage).filter((rule) => rule !== 'annihilation')).toEqual([]);
    // Only a slip in a formation's routes is refused by these.
    expect([...coverage.refusing]).toEqual(expect.arrayContaining(['coherency', 'spacing', 'move']));
  },
);

test.each([1, 2])('the random game of seed %d lasts three turns', (seed) => {
  expect(fuzzGame(squads, hoarder, seed, audit).turn).toBe(3);
});

test('the largest forces play to the end on the largest table', () => {
  const [file, marines] = [squads.formats.scenario, squads.formats.force].map(({ texts }) => parse(texts[0]));
  const layouts = [{ id: 'test', name: 'Test', terrain: [] }];
  const largest = squads.readScenario({
    ...file,
    turns: 2,
    commandPoints: 3,
    table: [96, 96],
    deployment: 48,
    layouts,
  });
  const giant = { ...marines.units[0], models: 10, base: 60, threat: 4 };
  const units = Array.from({ length: 10 }, (_, index) => ({ ...giant, name: `Unit ${index}` }));
  const forces = [squads.readForce({ ...marines, units })];
  expect(fuzzGame({ ...squads, forces }, largest, 1, audit).result).not.toBeNull();
});
