import { expect, test } from 'vitest';
import { mix } from './blocks/testing/mix.ts';
import { loadSystems } from './catalogue.ts';
import { playDiceDown } from './testing/dice-down.ts';
import { MIXERS } from './testing/mixers.ts';

const GAMES = 24;
const seeds = Array.from({ length: GAMES }, (_, seed) => seed);
const shipped = (await loadSystems())
  .filter(({ heuristics }) => heuristics)
  .flatMap((system) => system.scenarios.map((scenario) => ({ id: scenario.id, system, scenario })));

test.each(shipped)(
  'in $id, a seat whose dice are down does nothing more, and the game ends',
  ({ system, scenario }) => {
    const games = seeds.map((seed) => playDiceDown(system, scenario, seed));
    expect(games.filter(({ diceDown }) => diceDown).length).toBeGreaterThan(GAMES / 3);
  },
);

test.each(MIXERS)('so it is in any mix of blocks for $id', ({ system }) => {
  const games = seeds.flatMap((seed) => {
    const { scenario } = mix(system, seed);
    return scenario ? playDiceDown(system, scenario, seed) : [];
  });
  expect(games.filter(({ diceDown }) => diceDown).length).toBeGreaterThan(GAMES / 3);
});
