import { describe, expect, test } from 'vitest';
import { building, dead, eastOf, flip, GRAVEYARD, HAUNT, ravensReturn, shoot } from '../testing/index.ts';

const far = { at: [2, 34], card: 'A' };
const dealt = (card, attackers = {}, spec = {}) =>
  ravensReturn({ raven: { card }, attackers: { ...attackers, far }, ...spec });
const across = ({ radius }) => radius / 1270;

describe('a Weak Spirit', () => {
  const defenders = { dan: { cost: 10, vitality: 5 }, dot: { cost: 9 } };

  test.each([
    [1, 'dan'],
    [2, 'dot'],
  ])('is drawn at random, and rises in the Graveyard', (lot, id) => {
    const game = dealt('6', {}, { defenders }).goOn(lot);
    expect([game.onTable('weak-spirit'), game.deedOf(id)]).toEqual([[id], GRAVEYARD]);
  });

  test('has its unit’s stats, and no card until the next turn', () => {
    const game = dealt('6', {}, { defenders }).goOn(1);
    expect(game.pieces.dan).toMatchObject({ card: null, profile: { vitality: 5 } });
    expect(game.play('wait').state.turn).toBe(2);
  });

  test('rises alone if only one is left', () => {
    expect(
      dealt('8', {}, { defenders: { dan: {} } })
        .goOn()
        .onTable('weak-spirit'),
    ).toEqual(['dan']);
  });

  test('pins an attacker in the Graveyard, and so does the next', () => {
    const { pieces } = dealt('8', { ann: HAUNT.graveyard }, { defenders: { dan: {}, dot: {} } }).goOn(1);
    expect([pieces.dan.pins, pieces.dot.pins]).toEqual(['ann', 'ann']);
  });

  test('never rises again once it is killed', () => {
    const game = ravensReturn({
      raven: { card: '8' },
      attackers: { ann: { at: [22, 22], card: 'K' }, far },
      defenders: { dan: [22, 14] },
    });
    expect(game.play(shoot('dan'), dead(3)).goOn(dead(0, 2)).state.rowFollowed).toBe('5');
  });
});

describe('a Whirlwind', () => {
  const wind = { at: [10, 4], kind: 'whirlwind' };
  const beside = (ann = {}) =>
    ravensReturn({
      attackers: { ann: { at: [7.5, 4], card: 'K', ...ann }, far },
      defenders: { wind, dan: [7.5, 9] },
    });

  test('is 1.5″ across with Initiative 6, and makes its 4 flips at once, from on top of Raven', () => {
    const game = dealt('5', { ann: [18, 32] }).goOn();
    const whirlwind = game.pieces['whirlwind-1'];
    expect([across(whirlwind), whirlwind.profile.initiative, game.at('whirlwind-1')]).toEqual([
      1.5,
      6,
      [18, 24],
    ]);
  });

  test('gives Jolt 2 to the attacker that it lands on, whatever the cover, and is gone', () => {
    const game = dealt('5', { ann: { at: [25, 18], vitality: 9 } }).goOn(dead(2));
    expect([game.damage('ann'), game.onTable('whirlwind'), game.state.acting]).toEqual([[6], [], 'far']);
  });

  test('Jolts only one of two that it lands on', () => {
    const game = dealt('5', { ann: [22, 17.1], abe: [22.2, 18.9] }).goOn(dead(1, 2));
    expect(game.damage('ann', 'abe')).toEqual([3, 0]);
  });

  test('Jolts an attacker that lands on it, who stops there but pins nothing', () => {
    const landing = eastOf([7.5, 4]);
    expect(beside().refusal(flip(landing, eastOf(landing)))).toMatch(/^pin:/);
    const game = beside().play(flip(landing), dead(1, 2));
    expect([game.damage('ann'), game.pieces.ann.pins, game.at('wind')]).toEqual([[3], null, null]);
  });

  test('cannot be shot', () => {
    expect(beside().refusal(shoot('wind'))).toBe('whirlwinds: A Whirlwind cannot be shot');
  });

  test('that is still blowing hunts on its own card in later turns', () => {
    const game = ravensReturn({
      attackers: { ann: { at: [15, 4], vitality: 9 } },
      defenders: { wind: { ...wind, card: 'K' } },
    }).goOn(dead(2));
    expect([game.line, game.damage('ann')]).toEqual([2, [6]]);
  });
});

describe('a Prairie Tick', () => {
  test('is 1″ across, with Initiative 1, Pace 4, Brawlin’ 4 and Vitality 2', () => {
    const tick = dealt('3').goOn().pieces['prairie-tick-1'];
    expect([across(tick), tick.profile]).toMatchObject([
      1,
      { initiative: 1, pace: 4, brawlin: 4, vitality: 2 },
    ]);
  });

  test('each moves at once, clear of Raven, for the closest attacker that is still unpinned', () => {
    const game = dealt('3', { ann: [21, 18], abe: [14, 18] }).goOn();
    const ticks = game.onTable('prairie-tick');
    expect(ticks.map((id) => game.pieces[id].pins)).toEqual(['ann', 'abe', null]);
    expect(Math.min(...ticks.map((id) => game.gap(id, 'raven')))).toBeGreaterThanOrEqual(0);
  });

  test('with no attacker to go for, it still gets off him, toward their Home', () => {
    const game = ravensReturn({ raven: { card: '3' }, attackers: { reserve: {} } }).goOn();
    expect(game.at('prairie-tick-1').map(Math.round)).toEqual([15, 21]);
  });

  test('is Small: a shot at it has one bullet fewer', () => {
    const game = ravensReturn({
      attackers: { ann: { at: [4, 4], card: 'K' } },
      defenders: { tick: { at: [9, 4], kind: 'prairie-tick' } },
    });
    expect(game.bulletsFor(shoot('tick'))).toBe('brass brass');
  });

  test.each([
    ['in', 27],
    ['behind', 30],
  ])('has no cover %s a hard Terrain, where a Weak Spirit has', (_, x) => {
    const bulletsAt = (kind) =>
      ravensReturn({
        attackers: { ann: { at: [22, 18], card: 'K' } },
        defenders: { dan: { at: [x, 18], kind } },
      }).bulletsFor(shoot('dan'));
    expect(['prairie-tick', 'weak-spirit'].map(bulletsAt)).toEqual(['brass brass', 'brass']);
  });
});

test.each([
  ['whirlwind', 10],
  ['prairie-tick', 8],
])('a %s is neither slowed nor stopped by Buildings', (kind, x) => {
  const game = ravensReturn({
    deeds: [building('bank', [3, 4]), building('hotel', [7.1, 4])],
    attackers: { ann: [30, 4] },
    defenders: { dan: { at: [4, 4], kind, card: 'K' } },
  });
  expect(game.goOn().at('dan')).toEqual([x, 4]);
});
