import { expect, test } from 'vitest';
import { exitsIn, featsIn, luckIn } from '../testing/told.ts';
import { DEAD, gun, HIT, MISS, openGround, shoot } from './testing/index.ts';

const duel = (shootin) =>
  openGround({
    attackers: { ann: { at: [5, 10], card: 'K', vitality: 3, shootin }, amy: { at: [5, 3], card: 'Q' } },
    defenders: { dan: { at: [14, 10], vitality: 2 }, dot: [14, 3] },
  });

test('silver is worth two successes, and damage beyond a kill is no feat', () => {
  const game = duel(gun({ brass: 2, silver: 1 })).play(shoot('dan'), HIT, MISS, HIT);
  expect(luckIn(game)).toEqual([
    [0, 1, 1, 0.5],
    [0, 2, 1, 1],
  ]);
  expect(featsIn(game)).toEqual(['ann: Damage dealt 2', 'ann: Kills 1', 'dan: Damage taken 2']);
  expect(exitsIn(game)).toEqual(['dan: Dead']);
});

test('a failed Gadget check is bad luck, and its damage is not dealt', () => {
  const game = duel(gun({ gun: 'gadget' })).play(shoot('dan'), DEAD, DEAD);
  expect(luckIn(game)).toEqual([[0, 0, 0.75, 0.188]]);
  expect(featsIn(game)).toEqual(['ann: Backfires 1', 'ann: Damage taken 1']);
});
