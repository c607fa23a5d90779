import { expect, test } from 'vitest';
import { duel, quickTactician } from '../../testing/duel.ts';
import { skirmish } from '../system.ts';

const GAMES = 40;

test('as Defender in Trapped!, it takes supplies off the table in most games against itself', () => {
  const scenario = skirmish.scenarios.find(({ id }) => id === 'trapped');
  const bot = quickTactician(skirmish);
  const games = Array.from({ length: GAMES }, (_, seed) => duel(skirmish, scenario, seed, [bot, bot]));
  const withSupplies = games.filter(({ state }) => state.ledger.some(({ rule }) => rule === 'get-out'));
  expect(withSupplies.length).toBeGreaterThan(GAMES / 2);
});
