import { randomBot, rulesApplied } from '@sandtable/engine';
import { describe, expect, test } from 'vitest';
import { duel, quickTactician } from '../../testing/duel.ts';
import { skirmish } from '../system.ts';
import { ATTACKER, DEFENDER } from '../testing/index.ts';

const bot = quickTactician(skirmish);
const OBJECTIVES = { 'cattle-drive': 'herd-score', trapped: 'get-out' };

function winnerAgainstRandom(scenario, seat) {
  return duel(skirmish, scenario, seat, seat === ATTACKER ? [bot, randomBot] : [randomBot, bot]).state.result
    .winner;
}

describe.each(skirmish.scenarios.filter(({ id }) => id in OBJECTIVES))(
  'a whole game of $name',
  (scenario) => {
    test.each([ATTACKER, DEFENDER])('is won from seat %i against the random bot', (seat) => {
      expect(winnerAgainstRandom(scenario, seat)).toBe(seat);
    });

    test('between two tacticians is played for its objectives, and nobody Retreats', () => {
      const applied = rulesApplied(duel(skirmish, scenario, 2, [bot, bot]).events);
      expect(applied).toContain(OBJECTIVES[scenario.id]);
      expect(applied).not.toContain('retreat');
    });
  },
);

// A few of these games are drawn. The balance table has their share of wins.
describe.each(skirmish.scenarios.filter(({ id }) => !(id in OBJECTIVES)))(
  'a whole game of $name',
  (scenario) => {
    test.each([ATTACKER, DEFENDER])('is not lost from seat %i to the random bot', (seat) => {
      expect([seat, null]).toContain(winnerAgainstRandom(scenario, seat));
    });

    test('between two tacticians has a winner, and nobody Retreats', () => {
      const { state, events } = duel(skirmish, scenario, 2, [bot, bot]);
      expect(state.result.winner).not.toBeNull();
      expect(rulesApplied(events)).not.toContain('retreat');
    });
  },
);

test('with no objectives, it seeks the enemy out and finishes the game', () => {
  const [scenario] = skirmish.scenarios;
  const rules = scenario.rules.filter(({ rule }) => ['roll-off', 'deploy'].includes(rule));
  const { events } = duel(skirmish, { ...scenario, rules, tokens: [] }, 1, [bot]);
  expect(rulesApplied(events)).toContain('damage');
});
