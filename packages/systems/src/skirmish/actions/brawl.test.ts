import { expect, test } from 'vitest';
import {
  ATTACKER,
  bareTable,
  blade,
  eastOf,
  hits,
  move,
  northOf,
  punch,
  southOf,
  strike,
  westOf,
} from '../testing/index.ts';

const DAN = [16, 12];
const ann = { at: westOf(DAN), weapons: [blade()] };

test('a Brawl rolls the weapon’s dice against Strength, and nobody strikes back', () => {
  const game = bareTable({
    attackers: { ann: { ...ann, S: 7 } },
    defenders: { dan: { at: DAN, E: 2, health: 2 } },
  });
  game.play(strike('ann', 'dan'), 7, 7, 8);
  expect([game.pieces.dan.injuries, game.pieces.ann.harm, game.awaited]).toEqual([1, 0, ATTACKER]);
});

test('only a model with no melee weapon brawls with 2S', () => {
  const unarmed = bareTable({ attackers: { ann: { at: ann.at, S: 7 } }, defenders: { dan: DAN } });
  expect(unarmed.play(punch('ann', 'dan'), 7, 8).pieces.dan.harm).toBe(1);
  expect(bareTable({ attackers: { ann }, defenders: { dan: DAN } }).refusal(punch('ann', 'dan'))).toBe(
    'referee: That is not on offer now',
  );
});

test('so does one whose melee weapons are used up', () => {
  const weapons = [blade({ traits: { slow: true } })];
  const game = bareTable({ attackers: { ann: { ...ann, weapons } }, defenders: { dan: DAN } });
  game.play(strike('ann', 'dan'), hits(0, 3)).play('end-turn').play('pass');
  expect([game.allows(strike('ann', 'dan')), game.diceFor(punch('ann', 'dan'))]).toEqual([false, 2]);
});

test('the target must be touching', () => {
  const game = bareTable({ attackers: { ann }, defenders: { dan: DAN, dot: westOf(ann.at, 0.01) } });
  expect(game.refusal(strike('ann', 'dot'))).toBe('referee: That is not one of the targets');
});

test('moving into contact gives a Bonus Die, in that Turn only', () => {
  const game = bareTable({ attackers: { ann: { ...ann, at: [10, 12] } }, defenders: { dan: DAN } });
  expect(game.play(move('ann', ann.at)).diceFor(strike('ann', 'dan'))).toBe(4);
  expect(game.play('end-turn').play('pass').diceFor(strike('ann', 'dan'))).toBe(3);
});

test('each Harm on the target gives a Bonus Die', () => {
  const game = bareTable({ attackers: { ann }, defenders: { dan: { at: DAN, harm: 2 } } });
  expect(game.diceFor(strike('ann', 'dan'))).toBe(5);
});

test('each other friend that is Engaged with that enemy alone gives a Bonus Die, Exhausted or not', () => {
  const attackers = { ann, abe: { at: eastOf(DAN), fatigue: 2 }, amy: southOf(DAN), art: northOf(DAN, 0.1) };
  const dice = [{}, { dot: southOf(southOf(DAN)) }].map((more) =>
    bareTable({ attackers, defenders: { dan: DAN, ...more } }).diceFor(strike('ann', 'dan')),
  );
  expect(dice).toEqual([5, 4]);
});

test('a model that fells its enemy is Unengaged, and may move on', () => {
  const game = bareTable({ attackers: { ann }, defenders: { dan: { at: DAN, E: 3 } } });
  expect(game.play(strike('ann', 'dan'), hits(3)).allows(move('ann', [20, 12]))).toBe(true);
});
