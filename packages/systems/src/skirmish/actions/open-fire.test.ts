import { describe, expect, test } from 'vitest';
import {
  ATTACKER,
  around,
  bareTable,
  blade,
  bomb,
  DEFENDER,
  eastOf,
  fire,
  gun,
  hits,
  retarget,
  southOf,
  tall,
} from '../testing/index.ts';

const ANN = [5, 12];
const DAN = [15, 12];
const duel = { attackers: { ann: ANN }, defenders: { dan: DAN } };

describe('Open Fire', () => {
  test('it has a Bonus Die for each Harm on the target, and one if it is Wide Open', () => {
    const game = bareTable({ ...duel, defenders: { dan: { at: DAN, harm: 3 } } });
    expect(game.diceFor(fire('ann', 'dan'))).toBe(2 + 3 + 1);
  });

  test.each(around(18))('a target %s has its Bonus Dice, or the Test is Unlucky', (_, gap, within) => {
    const game = bareTable({ ...duel, defenders: { dan: { at: eastOf(ANN, gap), harm: 1 } } });
    expect(game.diceFor(fire('ann', 'dan'))).toBe(within ? 4 : 2);
  });

  test('the target is an enemy, which may be Engaged', () => {
    const game = bareTable({ ...duel, attackers: { ann: ANN, abe: eastOf(DAN) } });
    expect([game.allows(fire('ann', 'dan')), game.allows(fire('ann', 'abe'))]).toEqual([true, false]);
  });

  test('a melee weapon does not fire', () => {
    const game = bareTable({ ...duel, attackers: { ann: { at: ANN, weapons: [blade()] } } });
    expect(game.choices).toEqual(['get-moving:ann', 'pass', 'retreat']);
  });
});

describe('supporting fire', () => {
  const ABE = [5, 14];
  const supported = fire('ann', 'dan', 'support:abe');
  const withAbe = (abe, more = {}) =>
    bareTable({ ...duel, attackers: { ann: ANN, abe: { at: ABE, ...abe } }, ...more });

  test('each supporter adds a die and takes 1 Fatigue', () => {
    const game = bareTable({ ...duel, attackers: { ann: ANN, abe: ABE, amy: [5, 10], art: [5, 16] } });
    game.play(fire('ann', 'dan', 'support:abe', 'support:amy'), hits(0, 5));
    expect(['ann', 'abe', 'amy', 'art'].map((id) => game.pieces[id].fatigue)).toEqual([1, 1, 1, 0]);
  });

  test('there are no more supporters than the shooter has Charisma', () => {
    const attackers = { ann: { at: ANN, C: 2 }, abe: [5, 13.5], amy: [5, 10], art: [5, 15] };
    const game = bareTable({ ...duel, attackers });
    const all = ['support:abe', 'support:amy', 'support:art'];
    expect(game.allows(fire('ann', 'dan', ...all.slice(1)))).toBe(true);
    expect(game.refusal(fire('ann', 'dan', ...all))).toBe(
      'supporting-fire: 3 supporters, but Charisma 2 allows 2',
    );
  });

  test.each(around(4))('a friend %s of a shooter with Charisma 4', (_, gap, within) => {
    expect(withAbe({ at: southOf(ANN, gap), C: 9 }).allows(supported)).toBe(within);
  });

  test.each(around(10))('a friend with a 10″ Pistol and the target %s', (_, gap, within) => {
    const weapons = [gun({ type: 'pistol', range: 10 })];
    const game = withAbe({ weapons }, { defenders: { dan: eastOf(ABE, gap) } });
    expect(game.refusal(supported)).toBe(
      within ? undefined : 'supporting-fire: Abe is 10.01″ away, with a Range of 10″',
    );
  });

  test.each([gun({ type: 'heavy' }), bomb({ range: 18 }), blade()])(
    'a $type weapon does not support',
    (weapon) => {
      expect(withAbe({ weapons: [weapon] }).refusal(supported)).toBe('referee: That extra is not on offer');
    },
  );

  test.each([
    ['fatigue: Abe is Exhausted', { fatigue: 2 }, {}],
    ['supporting-fire: Abe is Engaged', {}, { defenders: { dan: DAN, dot: southOf(ABE) } }],
    ['supporting-fire: Abe cannot see Dan', {}, { terrain: [tall([6, 13], [7, 15])] }],
    ['supporting-fire: Dan is Obscured from Abe', {}, { defenders: { dan: DAN, dot: [10, 13.6] } }],
    [
      'unlucky: Beyond Range the Test is Unlucky: no Bonus Dice and no Luck',
      {},
      { defenders: { dan: [30, 12] } },
    ],
  ])('%s', (refusal, abe, more) => {
    expect(withAbe(abe, more).refusal(supported)).toBe(refusal);
  });

  test('it does not use up a Slow weapon, but one that is used up cannot support', () => {
    const abe = { weapons: [gun({ traits: { slow: true } })] };
    const supportedFirst = withAbe(abe).play(supported, hits(0, 4)).play('end-turn').play('pass');
    const firedFirst = withAbe(abe).play(fire('abe', 'dan'), hits(0, 3)).play('end-turn').play('pass');
    expect([supportedFirst.allows(fire('abe', 'dan')), firedFirst.allows(supported)]).toEqual([true, false]);
  });
});

describe('blocking the shot', () => {
  const screened = { ...duel, defenders: { dan: DAN, dot: [12, 12.6], dee: [15, 5] } };

  test('the owner of an Obscured target may let the shot through', () => {
    const game = bareTable(screened).play(fire('ann', 'dan'));
    expect([game.awaited, game.choices]).toEqual([DEFENDER, ['block:dot', 'allow']]);
    expect(game.play('allow', hits(1, 2)).pieces.dan.harm).toBe(1);
  });

  test('after a block the shooter fires at the blocker or another, as part of the same Action', () => {
    const game = bareTable(screened).play(fire('ann', 'dan')).play('block:dot');
    expect(game.refusal(retarget('dan'))).toBe('block: The shot at Dan was blocked');
    expect(game.allows(retarget('dee'))).toBe(true);
    game.play(retarget('dot'), hits(1, 3));
    expect([game.pieces.dot.harm, game.pieces.dot.fatigue, game.pieces.ann.fatigue]).toEqual([1, 0, 1]);
  });

  test('nobody blocks for a blocker', () => {
    const game = bareTable({ ...duel, defenders: { dan: DAN, dot: [12, 12.6], dee: [9, 12.9] } });
    game.play(fire('ann', 'dan')).play('block:dot');
    expect(game.play(retarget('dot'), hits(1, 2)).pieces.dot.harm).toBe(1);
    expect(game.play('end-turn').play('pass').play(fire('ann', 'dot')).choices).toContain('block:dee');
  });

  test('the other target may be blocked for in its turn', () => {
    const game = bareTable({ ...duel, defenders: { ...screened.defenders, dex: [12, 6.4] } });
    game.play(fire('ann', 'dan')).play('block:dot').play(retarget('dee')).play('block:dex');
    expect(['dan', 'dee', 'dot', 'dex'].map((id) => game.allows(retarget(id)))).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  test('supporters, Aim and Psycho are chosen again, and paid for only when the dice are rolled', () => {
    const attackers = { ann: { at: ANN, weapons: [gun({ traits: { aim: 1 } })] }, abe: [5, 9] };
    const game = bareTable({ ...screened, attackers, chems: [['psycho'], []] });
    game.play(fire('ann', 'dan', 'aim', 'psycho', 'support:abe')).play('block:dot');
    expect(game.diceFor(retarget('dot', 'aim', 'psycho', 'support:abe'))).toBe(7);
    game.play(retarget('dot'), hits(0, 3));
    expect([game.pieces.ann.fatigue, game.pieces.abe.fatigue]).toEqual([1, 0]);
    expect(game.state.stashes[ATTACKER].chems).toEqual(['psycho']);
  });

  test('a block does not give a tired shooter its Aim back', () => {
    const ann = { at: ANN, fatigue: 1, weapons: [gun({ traits: { aim: 1 } })] };
    const game = bareTable({ ...screened, attackers: { ann } })
      .play(fire('ann', 'dan'))
      .play('block:dot');
    expect(game.refusal(retarget('dot', 'aim'))).toMatch(/^aim:/);
  });
});
