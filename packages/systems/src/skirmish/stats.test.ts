import { expect, test } from 'vitest';
import { exitsIn, featsIn, luckIn } from '../testing/told.ts';
import { bareTable, eastOf, fire, hits, punch, westOf } from './testing/index.ts';

const DAN = [16, 12];

test('the extra die that Luck earns is weighed as a throw of its own', () => {
  const game = bareTable({
    attackers: { ann: { at: [5, 12], P: 6, L: 1 } },
    defenders: { dan: { at: DAN, E: 9 } },
  }).play(fire('ann', 'dan'), 1, 6, 7, 9);
  expect(luckIn(game)).toEqual([
    [0, 2, 1.8, 0.72],
    [0, 0, 0.6, 0.24],
  ]);
  expect(featsIn(game)).toEqual(['ann: Harm dealt 1']);
});

test('a fall is credited to the attacker, and a Confusion Test is one success however many dice hit', () => {
  const game = bareTable({
    attackers: { ann: westOf(DAN) },
    defenders: { dan: { at: DAN, E: 1 }, dot: { at: eastOf(DAN, 1), I: 6 } },
  }).play(punch('ann', 'dan'), hits(2), 1, 1);
  expect(featsIn(game)).toEqual(['ann: Injuries dealt 1', 'ann: Enemies downed 1', 'dan: Injuries taken 1']);
  expect(exitsIn(game)).toEqual(['dan: Incapacitated']);
  expect(luckIn(game).at(-1)).toEqual([1, 1, 0.84, 0.134]);
});
