import { inches } from '@sandtable/geometry';
import { expect, it } from 'vitest';
import { exitsIn, featsIn, luckIn } from '../testing/told.ts';
import { BOWS, dice, march, position, shoot } from './testing/position.ts';

const archers = (x: number, special = {}) => ({ ...BOWS, at: [x, 30], attacks: 2, special }) as const;

it('a rout by shooting is credited to all who did damage in that phase, and to nobody who missed', () => {
  const game = position({
    red: { left: archers(14), middle: archers(20), right: archers(26) },
    blue: { levy: { at: [20, 18], damage: 6 } },
  })
    .play('halt')
    .play(shoot('left', 'levy'), 6, 1, 6);
  expect(featsIn(game)).toEqual(['left: Damage dealt 1', 'levy: Damage taken 1']);
  game.play(shoot('middle', 'levy'), dice(2, 1)).play(shoot('right', 'levy'), 6, 1, 6, 5, 5);
  expect(featsIn(game).slice(2)).toEqual(['left: Enemies routed 1', 'right: Enemies routed 1']);
  expect(exitsIn(game)).toEqual(['levy: Routed']);
  // With 8 damage it holds on 10 rolls of the 36, and wavers, for half a success, on 11.
  expect(luckIn(game).at(-1)).toEqual([1, 0, 0.431, 0.169]);
});

it('a die that is rolled again is weighed again', () => {
  const game = position({ red: { elves: archers(20, { elite: 1 }) }, blue: { levy: { at: [20, 18] } } })
    .play('halt')
    .play(shoot('elves', 'levy'), 1, 2, 3);
  expect(luckIn(game)).toEqual([
    [0, 0, 1, 0.5],
    [0, 0, 0.5, 0.25],
  ]);
});

it('a changed order gives the whole way that now counts', () => {
  const game = position({ red: { spears: { at: [20, 30] } } })
    .play(march('spears', 5))
    .play(march('spears', 2));
  expect(game.events[0].instead.map(({ at }) => at.y)).toEqual([inches(30), inches(28)]);
});
