import { describe, expect, test } from 'vitest';
import { advice, quickTactician } from '../../testing/duel.ts';
import { seededRandom } from '../../testing/seeded.ts';
import { skirmish } from '../system.ts';
import {
  bareTable,
  blade,
  bomb,
  eastOf,
  fire,
  gun,
  hits,
  move,
  rummage,
  southOf,
  trapped,
  westOf,
} from '../testing/index.ts';

import { boardOf } from './board.ts';
import { runsOf } from './supplies.ts';

const ANN = [10, 12];
const DAN = [16, 12];
const shot = fire('ann', 'dan');

const choice = (game) => advice(skirmish, game.state);

function table(ann, dan = {}, { friends = {}, enemies = {}, ...more } = {}) {
  return bareTable({
    attackers: { ann: { at: ANN, ...ann }, ...friends },
    defenders: { dan: { at: DAN, health: 2, ...dan }, ...enemies },
    ...more,
  });
}

test('a Medic treats a friend at full Harm', () => {
  const game = table(
    { perks: ['medic'], weapons: [], fatigue: 1 },
    {},
    { friends: { abe: { at: southOf(ANN, 0.5), harm: 3, fatigue: 2 } } },
  );
  expect(choice(game).offer).toBe('patch-up:ann:abe');
});

test('a Survivalist passes on the Harm that would fell it', () => {
  const game = table(
    {},
    { perks: ['survivalist'], harm: 3, health: 1 },
    { enemies: { dot: southOf(DAN, 2) } },
  );
  expect(choice(game.play(shot, hits(1, 6))).offer).toBe('stand-in:dot');
});

test('a Spotter has the low die rolled again, and keeps two high ones', () => {
  const rolled = (...faces) =>
    table({}, {}, { search: [[10, 11]], friends: { abe: { at: southOf(ANN, 2), perks: ['spotter'] } } }).play(
      rummage('ann'),
      faces,
    );
  expect([choice(rolled(8, 2)).offer, choice(rolled(8, 7)).offer]).toEqual(['again:2', 'keep']);
});

test('it takes a Rare Chem, and gives Med-X at once', () => {
  const game = table({}, {}, { search: [[10, 11]] }).play(rummage('ann'), 9, 9);
  expect(choice(game.play(choice(game)))).toEqual({ offer: 'med-x', target: 'ann' });
});

test('it pays for Big Swing to reach with a grenade', () => {
  const weapons = [bomb({ range: 2, dice: 6, traits: { cqb: true, 'big-swing': 6 } })];
  const game = table({ A: 7, weapons }, { at: eastOf(ANN, 8), E: 2, health: 1, weapons: [] });
  const standing = game.decision.offers.filter(({ rule }) => rule !== 'get-moving');
  const command = quickTactician(skirmish)(
    skirmish.rules,
    game.state,
    { ...game.decision, offers: standing },
    seededRandom(1),
  );
  expect(command).toMatchObject({ offer: 'open-fire:ann:bomb', options: ['big-swing'] });
});

test('it spends Whiskey and Psycho Jet on a blow that needs them', () => {
  const game = trapped({
    attackers: { ann: { at: westOf(DAN), S: 3, fatigue: 1, weapons: [blade({ dice: 4 })] } },
    defenders: { dan: { at: DAN, health: 3, injuries: 2 } },
    chems: [['whiskey', 'psycho-jet'], []],
  });
  expect(choice(game).options).toEqual(['whiskey', 'psycho-jet']);
});

test('it buys Crackshot’s Harm when a friend is ready to shoot', () => {
  const game = table(
    { weapons: [gun({ traits: { crackshot: 2, slow: true } })] },
    {},
    { friends: { abe: southOf(ANN, 6) } },
  );
  expect(choice(game.play(shot, hits(1, 3))).offer).toBe('crackshot');
});

test('a model with Keep Up follows its Champion into the fight', () => {
  const friends = { dog: { at: westOf([2, 12]), perks: ['keep-up'], weapons: [blade({ dice: 6 })] } };
  const game = table({ at: [2, 12], rank: 'champion' }, { at: [18, 12], weapons: [] }, { friends });
  expect(choice(game.play(move('ann', [13, 12]))).offer).toBe('follow');
});

/** Ann's last shot, at Dan or at Dot, who are alike and as far away. One of them has company. */
function targetOf(ann, both, company) {
  const [dan, dot] = [
    [18, 6],
    [18, 18],
  ];
  const idle = { weapons: [], fatigue: 2, health: 3, E: 9 };
  const beside = company.near === 'dan' ? eastOf(dan, 1.5) : eastOf(dot, 1.5);
  const other = { oz: { ...idle, at: beside, ...company.model } };
  const game = bareTable({
    attackers: { ann: { at: ANN, fatigue: 1, ...ann }, ...(company.isFriend && other) },
    defenders: { dan: { at: dan, ...both }, dot: { at: dot, ...both }, ...(!company.isFriend && other) },
  });
  return choice(game).target;
}

describe.each([
  ['dan', 'dot'],
  ['dot', 'dan'],
])('with company beside %s', (near, alone) => {
  const deadly = { P: 8, weapons: [gun({ dice: 6 })] };
  const walkingBomb = { perks: ['self-destruct'] };
  const dirty = { P: 8, weapons: [gun({ dice: 6, traits: { irradiate: true } })] };

  test('it sets off Self-Destruct among enemies, and not among friends', () => {
    expect(targetOf(deadly, walkingBomb, { near })).toBe(near);
    expect(targetOf(deadly, walkingBomb, { near, isFriend: true })).toBe(alone);
  });

  test('it leaves Radiation among enemies, and not among friends', () => {
    expect(targetOf(dirty, {}, { near })).toBe(near);
    expect(targetOf(dirty, {}, { near, isFriend: true })).toBe(alone);
  });
});

test('a runner with Sprint is counted on to get out sooner', () => {
  const actions = (perks) =>
    runsOf(boardOf(trapped({ defenders: { dan: { at: [12, 13], perks } }, supplies: [[12, 12]] }).state))[0]
      .actions;
  expect([actions(undefined), actions(['sprint'])]).toEqual([3, 2]);
});
