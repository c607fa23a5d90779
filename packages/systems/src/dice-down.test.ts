import { expect, test } from 'vitest';
import { loadSystem } from './catalogue.ts';
import { playDiceDown } from './testing/dice-down.ts';

test.each([
  ['skirmish', 'first-blood'],
  ['disks', 'ghost-creek'],
  ['regiments', 'push'],
  ['squads', 'motherlode'],
])('in %s, a seat whose dice are down does nothing more, and the game ends', async (id, name) => {
  const system = await loadSystem(id);
  const scenario = system.scenarios.find((each) => each.id === name);
  const games = [1, 2].map((seed) => playDiceDown(system, scenario, seed));
  expect(games.some(({ diceDown }) => diceDown)).toBe(true);
});
