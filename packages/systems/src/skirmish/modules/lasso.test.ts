import { expect, test } from 'vitest';
import { skirmish } from '../system.ts';
import { ATTACKER, around, cattleDrive, lasso, move, pointAt, STEP, TOKEN, tall } from '../testing/index.ts';

const ploys = [2, 2];

test('Lasso moves any herd for a Ploy Token, and the Turn is still to take', () => {
  const game = cattleDrive({ ploys }).play(lasso('herd-1', [15, 3]));
  expect([game.at('herd-1'), game.state.stashes[ATTACKER].ployTokens]).toEqual([[15, 3], 1]);
  expect([game.allows(move('ann')), game.allows('pass')]).toEqual([true, true]);
});

test.each(around(3))('a pull %s', (_, far, within) => {
  expect(cattleDrive({ ploys }).refusal(lasso('herd-2', [18 + far, 12]))).toBe(
    within ? undefined : 'lasso: 3.01″, but Lasso allows 3″',
  );
});

const ASIDE = 'lasso: It must go within 45° of straight toward a Setup Area';

test.each([
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
])('it may go 45° from straight toward a Setup Area, and no more: %d, %d', (x, y) => {
  const game = cattleDrive({ ploys });
  const pull = (aside) => game.refusal(lasso('herd-2', [18 + 2 * x, 12 + aside * y]));
  expect([pull(2), pull(2 + STEP)]).toEqual([undefined, ASIDE]);
});

test('it cannot go straight across the table, or nowhere', () => {
  const game = cattleDrive({ ploys });
  expect(game.refusal(lasso('herd-2', [18.01, 14.9]))).toBe(ASIDE);
  expect(game.refusal(lasso('herd-2', [18, 12]))).toBe('lasso: The herd must move');
});

test('its forecast has an arrow to the very place where it ends, and names the Setup Area', () => {
  const { marks, notes } = cattleDrive({ ploys }).forecast(lasso('herd-2', [20, 13]));
  expect(marks).toMatchObject([{ kind: 'arrow', from: pointAt([18, 12]), to: pointAt([20, 13]) }]);
  expect(notes).toEqual(['Toward the east strip']);
});

test('in Dry Gulch it cannot end in the rocks, to come out beyond them', () => {
  const { terrain } = skirmish.scenarios[0].layouts.find(({ id }) => id === 'dry-gulch');
  const game = cattleDrive({ ploys, terrain, herds: [[9, 12]] });
  expect(game.refusal(lasso('herd-1', [9.52, 14.94]))).toBe(ASIDE);
  expect(game.refusal(lasso('herd-1', [11, 13.9]))).toBe('terrain: Blocked by the rock outcrop');
});

test('a herd in a Setup Area can be pulled out, but can get no nearer to it', () => {
  const game = cattleDrive({ ploys, herds: [[32, 12]] });
  expect([29, 34].map((x) => game.allows(lasso('herd-1', [x, 12])))).toEqual([true, false]);
});

test('the herd stays on the table', () => {
  const game = cattleDrive({ ploys, herds: [[18, 1]] });
  expect([TOKEN, TOKEN - STEP].map((y) => game.allows(lasso('herd-1', [17, y])))).toEqual([true, false]);
});

test('it crosses tall terrain, but must end clear of it', () => {
  const game = cattleDrive({ ploys, terrain: [tall([19, 8], [20, 16])] });
  expect(game.refusal(lasso('herd-2', [20.5 - STEP, 12]))).toBe('terrain: Blocked by the shack');
  expect(game.play(lasso('herd-2', [20.5, 12])).at('herd-2')).toEqual([20.5, 12]);
});

test('it is only for the start of a Turn', () => {
  expect(
    cattleDrive({ ploys })
      .play(move('ann'))
      .allows(lasso('herd-1', [15, 3])),
  ).toBe(false);
});

test('each crew has it once a game', () => {
  const game = cattleDrive({ ploys }).play(lasso('herd-1', [15, 3]));
  expect(game.refusal(lasso('herd-2', [15, 12]))).toBe(
    'ploys: This Ploy works once a game, and has been used',
  );
  expect(
    game
      .play('pass')
      .play(lasso('herd-1', [18, 3]))
      .at('herd-1'),
  ).toEqual([18, 3]);
});

test('it needs a Ploy Token', () => {
  expect(cattleDrive().refusal(lasso('herd-1', [15, 3]))).toBe('ploys: No Ploy Tokens are left');
});
