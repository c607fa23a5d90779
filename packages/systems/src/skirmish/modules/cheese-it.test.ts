import { expect, test } from 'vitest';
import { ATTACKER, around, BASE, cheeseIt, DEFENDER, trapped } from '../testing/index.ts';

const camp = { defenders: { dan: [18, 12], dot: [16, 4] }, ploys: [2, 2] };
const ployTokens = (game) => game.state.stashes[DEFENDER].ployTokens;

test('before the first Turn the Defender moves each model once, for one Ploy Token and no Fatigue', () => {
  const game = trapped(camp);
  expect([game.state.round, game.awaited]).toEqual([0, DEFENDER]);
  expect(game.play(cheeseIt('dan', [18, 16])).refusal(cheeseIt('dan', [18, 17]))).toBe(
    'referee: That is not on offer now',
  );
  game.play(cheeseIt('dot', [20, 4]));
  expect([game.at('dan'), game.at('dot'), game.pieces.dan.fatigue, ployTokens(game)]).toEqual([
    [18, 16],
    [20, 4],
    0,
    1,
  ]);
  expect([game.state.round, game.awaited]).toEqual([1, ATTACKER]);
});

test.each(around(4))('a move %s', (_, far, within) => {
  expect(trapped(camp).refusal(cheeseIt('dan', [18, 12 + far]))).toBe(
    within ? undefined : 'cheese-it: 4.01″, but Cheese It! allows 4″',
  );
});

test.each(around(3))('a base that reaches %s from the centre line', (_, reach, within) => {
  expect(trapped(camp).refusal(cheeseIt('dan', [18 + reach - BASE, 12]))).toBe(
    within ? undefined : 'cheese-it: It must stay wholly within its Setup Area',
  );
});

test('a model may not leave the strip on the way', () => {
  expect(trapped(camp).refusal(cheeseIt('dot', [15, 5], [16, 6]))).toMatch(/^cheese-it:/);
});

test('declining costs nothing, and there is no later chance', () => {
  const game = trapped(camp).play('done').play('pass');
  expect([ployTokens(game), game.allows(cheeseIt('dan', [18, 13]))]).toEqual([2, false]);
});

test('the last Ploy Token moves the whole crew, and with none it is not offered', () => {
  expect(
    trapped({ ...camp, ploys: [0, 1] })
      .play(cheeseIt('dan'))
      .allows(cheeseIt('dot')),
  ).toBe(true);
  expect(trapped({ ...camp, ploys: [2, 0] }).state.round).toBe(1);
});
