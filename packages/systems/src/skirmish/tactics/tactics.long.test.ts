import { randomBot, rulesApplied } from '@sandtable/engine';
import { describe, expect, test } from 'vitest';
import { duel, quickTactician } from '../../testing/duel.ts';
import { skirmish } from '../system.ts';
import { ATTACKER, DEFENDER } from '../testing/index.ts';

describe.each(skirmish.scenarios)('a whole game of $name', (scenario) => {
  const bot = quickTactician(skirmish);

  test.each([ATTACKER, DEFENDER])('is won from seat %i against the random bot', (seat) => {
    const { state } = duel(skirmish, scenario, seat, seat === ATTACKER ? [bot, randomBot] : [randomBot, bot]);
    expect(state.result.winner).toBe(seat);
  });

  test('between two tacticians is played for its objectives, and nobody Retreats', () => {
    const applied = rulesApplied(duel(skirmish, scenario, 2, [bot, bot]).events);
    expect(applied).toContain(scenario.id === 'trapped' ? 'get-out' : 'herd-score');
    expect(applied).not.toContain('retreat');
  });
});

test('with no objectives, it seeks the enemy out and finishes the game', () => {
  const [scenario] = skirmish.scenarios;
  const rules = scenario.rules.filter(({ rule }) => ['roll-off', 'deploy'].includes(rule));
  const { events } = duel(skirmish, { ...scenario, rules, tokens: [] }, 1, [quickTactician(skirmish)]);
  expect(rulesApplied(events)).toContain('damage');
});
