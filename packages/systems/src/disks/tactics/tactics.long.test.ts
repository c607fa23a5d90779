import { type Scenario, scoreOf } from '@sandtable/engine';
import { describe, expect, test } from 'vitest';
import { duel, quickTactician } from '../../testing/duel.ts';
import { disks } from '../system.ts';
import { ATTACKER, scenarioFile } from '../testing/index.ts';

describe('whole games', () => {
  function isEverWon(scenario: Scenario): boolean {
    const winnerOf = (seed: number) =>
      duel(disks, scenario, seed, [quickTactician(disks)]).state.result?.winner;
    return [0, 1, 2, 3, 4, 5].some((seed) => winnerOf(seed) === ATTACKER);
  }

  test.each(disks.scenarios)('it wins some games of $name', (scenario) => {
    expect(isEverWon(scenario)).toBe(true);
  });

  test('it goes after Raven with silver, where there is no searching', () => {
    const file = scenarioFile('ravens-return');
    // With Raven's house numbers left out, the gunmen live long enough to show it.
    const rules = file.rules
      .filter(({ rule }) => rule !== 'search-and-destroy')
      .map(({ jokerDamage: _damage, spellJolt: _jolt, ...params }) => params);
    const scenario = disks.readScenario({ ...file, rules, turns: 7 });
    const { state } = duel(disks, scenario, 1, [quickTactician(disks)]);
    expect(scoreOf(state)[ATTACKER]).toBeGreaterThan(5);
  });
});
