import { describe, expect, test } from 'vitest';
import {
  ALIVE,
  around,
  building,
  DEAD,
  dead,
  eastOf,
  flip,
  gun,
  HAUNT,
  HIT,
  hits,
  MISS,
  openGround,
  ravensReturn,
  STEP,
  shoot,
  southOf,
  TOWN,
  terrain,
} from '../testing/index.ts';

const ANN = [5, 10];
const DAN = [14, 10];
const BETWEEN = [9.5, 10];

function duel({ ann = {}, dan = {}, friends = {}, others = {}, ...spec } = {}) {
  return openGround({
    attackers: { ann: { at: ANN, card: 'K', ...ann }, ...friends },
    defenders: { dan: { at: DAN, vitality: 9, ...dan }, ...others },
    ...spec,
  });
}

const mixed = { shootin: gun({ brass: 2, silver: 2 }) };

describe('bullets', () => {
  test.each([
    [[MISS, MISS, MISS, MISS], 0],
    [[HIT, HIT, MISS, MISS], 2],
    [[MISS, MISS, HIT, MISS], 2],
    [[HIT, HIT, HIT, HIT], 6],
  ])('a brass hit is 1 damage and a silver one 2: %j', (faces, damage) => {
    expect(duel({ ann: mixed }).play(shoot('dan'), faces).damage('dan')).toEqual([damage]);
  });

  test('damage stays, and kills when it equals Vitality', () => {
    const after = (count) => duel({ dan: { vitality: 3, damage: 1 } }).play(shoot('dan'), hits(count, 3));
    expect(after(1).pieces.dan).toMatchObject({ damage: 2, dead: false });
    expect([2, 3].map((count) => after(count).at('dan'))).toEqual([null, null]);
  });

  test('a unit with no gun cannot shoot', () => {
    expect(duel({ ann: { shootin: null } }).refusal(shoot('dan'))).toBe('shoot: Ann has no gun');
  });

  test('a unit that has shot cannot then move', () => {
    expect(duel().play(shoot('dan'), hits(0, 3)).state.turn).toBe(2);
  });
});

describe('targets', () => {
  test.each(around(10))('range is edge to edge: %s', (_, gap, within) => {
    expect(duel({ dan: { at: eastOf(ANN, gap) } }).allows(shoot('dan'))).toBe(within);
  });

  test('the refusal gives a distance that never contradicts it', () => {
    const game = duel({ dan: { at: eastOf(ANN, 10 + STEP) }, others: { dot: [5, 14] } });
    expect(game.refusal(shoot('dan'))).toBe('shoot: 10.01″ away, but the range is 10″');
  });

  test.each([
    ['pinned', {}, { pins: 'dan' }],
    ['pinning', { pins: 'abe' }, {}],
  ])('a %s enemy cannot be shot', (_, dan, abe) => {
    const game = duel({ dan, friends: { abe: { at: [15, 10], ...abe } }, others: { dot: [5, 14] } });
    expect(game.refusal(shoot('dan'))).toBe('shoot: Dan is in a brawl');
  });

  test('nor can a friend', () => {
    expect(duel({ friends: { abe: [5, 14] } }).refusal(shoot('abe'))).toBe(
      'referee: That is not one of the targets',
    );
  });
});

describe('sight', () => {
  test.each(around(1.125))('runs from centre to centre: a Building %s aside', (_, aside, within) => {
    // Half a Deed's depth is not a whole length, so the edge lies just short of it.
    const game = duel({ deeds: [building('bank', [9.5, 10 + aside - STEP / 2])], others: { dot: [5, 14] } });
    expect(game.refusal(shoot('dan'))).toBe(within ? 'sight: Sight is blocked by the bank' : undefined);
  });

  test('a Home blocks it too', () => {
    const [, y] = TOWN.ranch;
    expect(duel({ ann: { at: [11, y] }, dan: { at: [19, y] } }).refusal(shoot('dan'))).toMatch(/^shoot:/);
  });

  test('it goes out of one Building and into another', () => {
    expect(duel({ deeds: [building('bank', ANN), building('hotel', DAN)] }).allows(shoot('dan'))).toBe(true);
  });

  test('units and Terrain do not block it', () => {
    const game = duel({
      friends: { abe: [7, 10] },
      others: { dot: [12, 10] },
      deeds: [terrain('rocks', BETWEEN, 'hard')],
    });
    expect(game.allows(shoot('dan'))).toBe(true);
  });

  test.each([
    [0, false],
    [STEP, true],
  ])('Raven blocks it, to his very edge', (clear, seen) => {
    const y = HAUNT.raven[1] + 2223 * STEP + clear;
    const game = ravensReturn({
      attackers: { ann: { at: [15, y], card: 'K' } },
      defenders: { dan: [21, y] },
    });
    expect(game.allows(shoot('dan'))).toBe(seen);
  });
});

describe('penalties', () => {
  test.each([
    ['in the open', [], 4],
    ['in open Terrain', [terrain('flat', DAN)], 4],
    ['in soft cover', [terrain('corral', DAN, 'soft')], 3],
    ['behind soft cover', [terrain('corral', BETWEEN, 'soft')], 3],
    ['in hard cover', [terrain('rocks', DAN, 'hard')], 2],
    ['behind hard cover', [terrain('rocks', BETWEEN, 'hard')], 2],
    ['in a Building', [building('bank', DAN)], 2],
    ['in soft cover behind hard', [terrain('corral', DAN, 'soft'), terrain('rocks', BETWEEN, 'hard')], 2],
    ['in front of hard cover', [terrain('rocks', [16.1, 10], 'hard')], 4],
    ['outside the shooter’s own cover', [terrain('rocks', ANN, 'hard')], 4],
  ])('a target %s', (_, deeds, bullets) => {
    expect(duel({ ann: mixed, deeds }).bulletsFor(shoot('dan')).split(' ')).toHaveLength(bullets);
  });

  test('a Home is hard cover', () => {
    expect(duel({ ann: { at: [15, 9] }, dan: { at: TOWN.ranch } }).bulletsFor(shoot('dan'))).toBe('brass');
  });

  test('moving takes one, and brass goes first', () => {
    expect(
      duel({ ann: mixed })
        .play(flip(southOf(ANN)))
        .bulletsFor(shoot('dan')),
    ).toBe('brass silver silver');
  });

  test('they add up, and take silver once the brass is gone', () => {
    const game = duel({ ann: mixed, deeds: [building('bank', DAN)] }).play(flip(southOf(ANN)));
    expect(game.bulletsFor(shoot('dan'))).toBe('silver');
  });

  test('they never take the last', () => {
    const game = duel({ ann: { shootin: gun({ brass: 2 }) }, deeds: [building('bank', DAN)] });
    expect(game.play(flip(southOf(ANN))).bulletsFor(shoot('dan'))).toBe('brass');
  });

  test('a unit that has moved may hold its fire, but not move again', () => {
    expect(duel().play(flip(southOf(ANN))).choices).toEqual(['shoot', 'hold']);
  });
});

describe('a gadget', () => {
  const ann = { shootin: gun({ gun: 'gadget' }) };

  test.each([[[ALIVE, ALIVE]], [[DEAD, ALIVE]], [[ALIVE, DEAD]]])('fires after the jokers %j', (jokers) => {
    expect(duel({ ann }).play(shoot('dan'), jokers, hits(3)).damage('ann', 'dan')).toEqual([0, 3]);
  });

  test('fails on two dead jokers, and deals 1 to its user', () => {
    expect(duel({ ann }).play(shoot('dan'), dead(2)).damage('ann', 'dan')).toEqual([1, 0]);
  });

  test('can kill its user', () => {
    expect(
      duel({ ann: { ...ann, damage: 2 } })
        .play(shoot('dan'), dead(2))
        .at('ann'),
    ).toBeNull();
  });

  test('is checked with two jokers even under a Curse', () => {
    expect(
      duel({ ann: { ...ann, spells: ['curse'] } })
        .play(shoot('dan'), dead(2))
        .damage('ann'),
    ).toEqual([1]);
  });
});
