import { expect, test } from 'vitest';
import { ATTACKER, around, cattleDrive, move, westOfToken } from '../testing/index.ts';

const scored = (spec) => cattleDrive(spec).finishRound().score;

test.each(around(3))('a model %s of a herd', (_, gap, within) => {
  expect(scored({ attackers: { ann: westOfToken([18, 12], gap) } })).toEqual([within ? 1 : 0, 0]);
});

test('total Health claims a herd, not the number of models', () => {
  const pair = { dan: [20, 11], dot: [20, 13] };
  expect(scored({ attackers: { ann: { at: [16, 12], health: 3 } }, defenders: pair })).toEqual([1, 0]);
  expect(scored({ attackers: { ann: [16, 12] }, defenders: pair })).toEqual([0, 1]);
});

test('Health is the printed stat, whatever the Injuries', () => {
  const ann = { at: [16, 12], health: 3, injuries: 2 };
  expect(scored({ attackers: { ann }, defenders: { dan: { at: [20, 12], health: 2 } } })).toEqual([1, 0]);
});

test('a tie scores nothing', () => {
  expect(scored({ attackers: { ann: [16, 12] }, defenders: { dan: [20, 12] } })).toEqual([0, 0]);
});

test('one model may count for two herds', () => {
  expect(
    scored({
      attackers: { ann: [18, 10] },
      herds: [
        [18, 7],
        [18, 13],
      ],
    }),
  ).toEqual([2, 0]);
});

test('herds score when each Round ends, and not before', () => {
  const game = cattleDrive({ attackers: { ann: [16, 12] } }).play('pass');
  expect([game.score, game.finishRound().score, game.finishRound().score]).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
  ]);
  expect(game.state.ledger[1].text).toBe('Round 2: centre herd, Health 1 to 0');
});

test('the outlook and a move’s forecast tell how the Round would score', () => {
  const game = cattleDrive({ attackers: { ann: [10, 12] } });
  expect(game.scorePreview.lines).toEqual([
    { seat: null, text: 'No herd is claimed. Each goes to the crew with more Health within 3″.' },
  ]);
  expect(game.forecast(move('ann', [16, 12])).scorePreview.lines).toEqual([
    { seat: ATTACKER, text: '+1: centre herd' },
  ]);
});

test('herds score when time is called, since that ends the Round', () => {
  const game = cattleDrive({ attackers: { ann: [16, 12] } }).callTime(1, 1, 1, 1);
  expect([game.score, game.state.result.winner]).toEqual([[1, 0], ATTACKER]);
});
