import { expect, test } from 'vitest';
import { currentTables } from './current-tables.ts';

test('an earlier round’s challenge is current until it has a result', () => {
  const result = { winner: 0 };
  const rounds = [
    { isOfChallenges: true, tables: [{ game: 'a', result }, { game: 'b' }] },
    { isOfChallenges: true, tables: [{ game: 'c', result }, { game: 'd' }] },
  ];
  expect(currentTables({ rounds }).map(({ game, round, number }) => [game, round, number])).toEqual([
    ['c', 2, 1],
    ['d', 2, 2],
    ['b', 1, 2],
  ]);
});
