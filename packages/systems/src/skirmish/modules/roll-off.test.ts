import { expect, test } from 'vitest';
import { ATTACKER, DEFENDER, newGame } from '../testing/index.ts';

test.each([
  [[3, 4], ATTACKER],
  [[10, 9], DEFENDER],
  [[5, 5, 1, 1, 7, 2], DEFENDER],
])('the lowest die wins the Roll Off, and ties roll again: %j', (faces, winner) => {
  expect(newGame('cattle-drive', {}, ...faces).awaited).toBe(winner);
});

test.each([
  [[1, 2], 'west', [ATTACKER, DEFENDER]],
  [[1, 2], 'east', [DEFENDER, ATTACKER]],
  [[2, 1], 'west', [DEFENDER, ATTACKER]],
])('after %j the winner takes the %s, and the loser the other', (faces, side, owners) => {
  const game = newGame('cattle-drive', {}, ...faces).play(`zone:${side}`);
  expect(game.state.table.zones.map(({ seat }) => seat)).toEqual(owners);
});
