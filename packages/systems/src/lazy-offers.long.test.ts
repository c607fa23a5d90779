import { describe, expect, test } from 'vitest';
import { loadSystems } from './catalogue.ts';
import { sum } from './common/sum.ts';
import { checkLazyOffers } from './testing/lazy-offers.ts';

const SEEDS = [1, 2];
const refereed = (await loadSystems()).filter(({ rules }) => !rules.edit);

describe.each(refereed)('$id', (system) => {
  test.each(system.scenarios)('lazy offers agree with the full list in $id', (scenario) => {
    expect(sum(SEEDS, (seed) => checkLazyOffers(system, scenario, seed, 1))).toBeGreaterThan(0);
  });
});
