import { describe, expect, test } from 'vitest';
import { DISK, dead, gun, HAUNT, hits, ravensReturn, STEP } from '../testing/index.ts';

const DAN = [4, 4];

function danToAct(dan, attackers, friends = {}) {
  return ravensReturn({ attackers, defenders: { dan: { at: DAN, card: 'K', ...dan }, ...friends } });
}

describe('line 1', () => {
  test('it uses an ability rather than pin', () => {
    const game = danToAct({ ability: 'dynamite' }, { ann: { at: [8, 4], vitality: 4 } }).goOn(dead(1, 3));
    expect([game.line, game.damage('ann'), game.at('dan')]).toEqual([1, [3], DAN]);
  });

  test('even in a brawl', () => {
    const game = danToAct({ pins: 'ann', ability: 'dynamite' }, { ann: [5, 4] }).goOn(dead(0, 3));
    expect([game.line, game.pieces.dan.usedDynamite, game.prompt]).toEqual([1, true, 'Dan and Ann brawl']);
  });

  test('unless that is pointless: no Medic can heal Raven', () => {
    const game = ravensReturn({
      raven: { damage: 10 },
      attackers: { ann: [15, 14] },
      defenders: { dan: { at: [15, 18], card: 'K', ability: 'medic' } },
    }).goOn();
    expect([game.line, game.damage('raven')]).toEqual([2, [10]]);
  });
});

describe('line 2', () => {
  test('it moves to pin the closest attacker, rather than shoot', () => {
    const game = danToAct({}, { ann: [10, 4], abe: [4, 9] }).goOn();
    expect([game.line, game.pieces.dan.pins, game.damage('abe')]).toEqual([2, 'abe', [0]]);
  });

  test('passing over one that is pinned, but not one that is pinning', () => {
    const quarry = (abe, dot) =>
      danToAct({}, { ann: [10, 4], abe: { at: [4, 8], ...abe } }, { dot: { at: [4, 9], ...dot } }).goOn()
        .pieces.dan.pins;
    expect([quarry({}, { pins: 'abe' }), quarry({ pins: 'dot' }, {})]).toEqual(['ann', 'abe']);
  });

  test.each([
    [-STEP, 'ann'],
    [0, null],
  ])('to the very limit of its Pace', (gap, pins) => {
    const game = danToAct({ shootin: null }, { ann: [4 + 4 * DISK + gap, 4] }).goOn();
    expect([game.flips, game.pieces.dan.pins]).toEqual([[3], pins]);
  });

  test('round Raven, and round a friend who is in the way', () => {
    const game = danToAct({ at: [15.5, 18], pace: 4 }, { ann: [21, 18] }, { dot: [20, 16.4] }).goOn();
    expect(game.pieces.dan.pins).toBe('ann');
  });

  test('by the rim of its quarry, when friends cover the near side', () => {
    const game = danToAct({}, { ann: [10.3, 4] }, { dot: [8.8, 2.9], dex: [9.8, 6] }).goOn();
    expect(game.pieces.dan.pins).toBe('ann');
  });

  test('short of a pin it shoots, with one bullet fewer, and its target may Quickdraw', () => {
    const game = danToAct({}, { ann: { at: [16, 4], card: '2' } }).goOn();
    expect([game.line, game.at('dan'), game.allows('quickdraw')]).toEqual([2, [9.25, 4], true]);
    expect(game.play('hold', hits(2)).damage('ann')).toEqual([2]);
  });

  test('it makes no Gadget check', () => {
    expect(
      danToAct({ shootin: gun({ gun: 'gadget' }) }, { ann: [16, 4] })
        .goOn(hits(2))
        .damage('ann', 'dan'),
    ).toEqual([2, 0]);
  });

  test('out of the Graveyard it flips once', () => {
    expect(danToAct({ at: HAUNT.graveyard, shootin: null }, { ann: [24, 10] }).goOn().flips).toEqual([1]);
  });

  test('with no unpinned attacker it waits', () => {
    const game = danToAct({}, { ann: [8, 4] }, { dot: { at: [9, 4], pins: 'ann' } }).goOn();
    expect([game.line, game.log[0], game.at('dan')]).toEqual([2, 'Dan waits', DAN]);
  });

  test('in a brawl it neither moves nor shoots', () => {
    expect(danToAct({ pins: 'ann' }, { ann: [5, 4], abe: [4, 9] }).prompt).toBe('Dan and Ann brawl');
  });
});

test('line 3: one that can get no nearer shoots from where it stands, with every bullet', () => {
  const game = danToAct({ at: [1, 1], pace: 1 }, { ann: [7, 7] }, { dot: [2.8, 1], dex: [1, 2.8] }).goOn(
    hits(1, 3),
  );
  expect([game.line, game.at('dan'), game.damage('ann')]).toEqual([3, [1, 1], [1]]);
});
