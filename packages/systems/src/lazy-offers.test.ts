import { expect, test } from 'vitest';
import { loadSystem } from './catalogue.ts';
import { checkLazyOffers } from './testing/lazy-offers.ts';

test.each([
  ['skirmish', 'trapped'],
  ['disks', 'ghost-creek'],
  ['regiments', 'push'],
  ['squads', 'motherlode'],
])('in %s, lazy offers agree with the full list', async (id, name) => {
  const system = await loadSystem(id);
  const scenario = system.scenarios.find((each) => each.id === name);
  expect(checkLazyOffers(system, scenario, 1, 0.05)).toBeGreaterThan(0);
});
