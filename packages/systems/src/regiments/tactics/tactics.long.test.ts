import { randomBot } from '@sandtable/engine';

import { describe, expect, test } from 'vitest';
import { duel, quickTactician } from '../../testing/duel.ts';
import { regiments } from '../system.ts';
import { BLUE, RED } from '../testing/position.ts';

describe('whole games', () => {
  const [push] = regiments.scenarios;
  const short = { ...regiments, forces: regiments.forces.filter(({ size }) => size === 1000) };
  const tactician = quickTactician(regiments);

  test('it beats the random bot from either seat', () => {
    expect(duel(short, push, 0, [tactician, randomBot]).state.result.winner).toBe(RED);
    expect(duel(short, push, 1, [randomBot, tactician]).state.result.winner).toBe(BLUE);
  });

  test('two tacticians fight it out, and neither changes an order', () => {
    const { events } = duel(regiments, push, 1, [tactician, tactician]);
    expect(events.filter(({ rule }) => rule === 'rout').length).toBeGreaterThan(3);
    expect(events.filter(({ instead }) => instead)).toEqual([]);
  });

  test.each([[['battle-points']], [['token-drop', 'battle-points']]])(
    'it still fights with only the rules %j',
    (kept) => {
      const scenario = { ...push, rules: push.rules.filter(({ rule }) => kept.includes(rule)) };
      const { events } = duel(short, scenario, 0, [tactician, tactician]);
      expect(events.map(({ rule }) => rule)).toContain('charge');
    },
  );
});
