import { expect, it } from 'vitest';
import { exitsIn, featsIn, luckIn } from '../testing/told.ts';
import { position, shoot, UNOPPOSED } from './testing/position.ts';

it('a critical is two successes, and its kill is the shooter’s', () => {
  const game = position({
    red: { rifles: { at: [20, 20] } },
    blue: { walker: { at: [30, 20], wounds: 1 }, others: { at: [30, 30] } },
    points: UNOPPOSED,
  }).play(shoot('rifles', 'walker'), 1);
  // Of the six faces, one is worth 2, two are worth 1, and three are worth nothing.
  expect(luckIn(game)).toEqual([[0, 2, 0.667, 0.556]]);
  expect(featsIn(game)).toEqual([
    'rifles: Wounds dealt 1',
    'rifles: Models killed 1',
    'rifles: Units destroyed 1',
    'walker: Wounds taken 1',
  ]);
  expect(exitsIn(game)).toEqual(['walker: Destroyed']);
});
