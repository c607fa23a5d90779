import { expect, test } from 'vitest';
import { disks } from './system.ts';
import { DEFENDER, newGame, profile } from './testing/index.ts';

const costing = (...costs) =>
  newGame('ravens-return', [costs.map((cost, index) => profile(`Unit ${index}`, { cost })), []]);

test('a strength at which nobody could take the field is refused, and is not the one suggested', () => {
  const game = costing(25, 25, 25, 5);
  expect(game.refusal('strength:50')).toBe(
    'strength: No unit could start on the table or be recruited: each costs more than 20',
  );
  expect(game.decision.fallback).toEqual({ offer: 'strength:30' });
});

test('a stored game whose outfit can never take the field says so, and plays to its end', () => {
  const game = costing(25, 25);
  expect(game.decision.hint).toMatch(/each costs more than 20. Start a new game with another outfit/);
  const dice = { position: 0, roll: () => 1 };
  let { state } = game;
  for (let commands = 0; commands < 10 && !state.result; commands += 1) {
    const { seat, fallback } = disks.rules.decision(state);
    ({ state } = disks.rules.submit(state, seat, fallback, dice));
  }
  expect(state.result).toMatchObject({ winner: DEFENDER, reason: expect.stringMatching('no unit in play') });
});
