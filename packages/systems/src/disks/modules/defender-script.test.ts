import { describe, expect, test } from 'vitest';
import {
  building,
  CAMP,
  DISK,
  dead,
  eastOf,
  ghostCreek,
  gun,
  hits,
  openGround,
  STEP,
  TOWN,
  terrain,
} from '../testing/index.ts';

const BANK = [10, 10];
const deeds = [building('bank', BANK)];
const FAR = [28, 28];

/** Dan's card has come up. Unless told otherwise he is in the middle of the only Building. */
function danToAct(dan, attackers, { friends = {}, ...spec } = {}) {
  return openGround({
    deeds,
    attackers,
    defenders: { dan: { at: BANK, card: 'K', ...dan }, ...friends },
    ...spec,
  });
}

describe('line 1: it uses an ability or a Deed', () => {
  const intruder = { ann: [11.9, 10] };

  test('Dynamite comes before a pin or a shot, and goes to whoever is nearest to death', () => {
    const game = danToAct({ ability: 'dynamite' }, { ...intruder, abe: { at: [10, 15], damage: 1 } }).goOn(
      dead(1, 3),
    );
    expect([game.line, game.damage('ann', 'abe')]).toEqual([1, [0, 2]]);
  });

  test('a Medic heals whoever is nearest to death', () => {
    const game = danToAct({ ability: 'medic', damage: 1 }, intruder, {
      friends: { dot: { at: [8, 10], damage: 2 } },
    }).goOn();
    expect([game.line, game.damage('dan', 'dot')]).toEqual([1, [1, 0]]);
  });

  test('a wounded unit sees the doctor', () => {
    const game = danToAct({ damage: 2 }, intruder, { deeds: [building('doctors-office', BANK)] }).goOn();
    expect([game.line, game.damage('dan')]).toEqual([1, [0]]);
  });

  test.each([
    ['Dynamite with nobody in reach', { ability: 'dynamite' }, {}],
    ['a Medic with nobody wounded', { ability: 'medic' }, {}],
    ['the doctor for the unhurt', {}, { deeds: [building('doctors-office', BANK)] }],
    ['Fleet-Footed', { ability: 'fleet-footed' }, {}],
  ])('but %s is pointless', (_, dan, spec) => {
    expect(danToAct(dan, { ann: eastOf(BANK, 4 + STEP) }, spec).goOn(hits(0, 3)).line).toBe(3);
  });
});

describe('line 2: it pins an attacker in its Building', () => {
  const CORNER = [8.1, 9];
  /** At an awkward angle from the corner, so that no round number of degrees points at it. */
  const across = (far) => [CORNER[0] + far * Math.cos(0.367), CORNER[1] + far * Math.sin(0.367)];

  test('with one flip, rather than shoot it', () => {
    const game = danToAct({}, { ann: [11.9, 10] }).goOn();
    expect([game.line, game.flips, game.pieces.dan.pins]).toEqual([2, [1], 'ann']);
  });

  test('at the very limit of that flip', () => {
    expect(danToAct({ at: CORNER }, { ann: across(2 * DISK - 2 * STEP) }).goOn().pieces.dan.pins).toBe('ann');
  });

  test('beyond it, it shoots', () => {
    expect(danToAct({ at: CORNER }, { ann: across(2 * DISK + 2 * STEP) }).goOn(hits(0, 3)).line).toBe(3);
  });

  test('through the narrowest gap between two friends', () => {
    const landing = across(DISK);
    const aside = (far) => [landing[0] - far * Math.sin(0.367), landing[1] + far * Math.cos(0.367)];
    const friends = { dot: aside(DISK + 10 * STEP), dex: aside(-DISK - 10 * STEP) };
    const game = danToAct({ at: CORNER }, { ann: [11, 10.6] }, { friends }).goOn();
    expect(game.pieces.dan.pins).toBe('ann');
  });

  test('the nearer of two', () => {
    expect(danToAct({}, { ann: [11.95, 10], abe: [8.2, 10] }).goOn().pieces.dan.pins).toBe('abe');
  });

  test('one that is just outside is shot instead', () => {
    expect(danToAct({}, { ann: [12 + STEP, 10] }).goOn(hits(0, 3)).line).toBe(3);
  });

  test('a Home counts as a Building, and a Terrain does not', () => {
    expect(danToAct({ at: TOWN.ranch }, { ann: [16.9, 2.125] }).goOn().line).toBe(2);
    expect(
      danToAct({}, { ann: [11.9, 10] }, { deeds: [terrain('rocks', BANK, 'hard')] }).goOn(hits(0, 3)).line,
    ).toBe(3);
  });
});

describe('line 3: it shoots the closest attacker that it can', () => {
  test('edge to edge, even if another is in worse cover or nearer to death', () => {
    const attackers = { ann: { at: [10, 16], damage: 2 }, abe: { at: [16.2, 10], large: true } };
    const game = danToAct({}, attackers, { deeds: [...deeds, terrain('rocks', [16.2, 10], 'hard')] }).goOn(
      hits(1),
    );
    expect([game.line, game.damage('ann', 'abe'), game.at('dan')]).toEqual([3, [2, 1], BANK]);
  });

  test.each([
    ['out of sight', { deeds: [...deeds, building('hotel', [10, 13])] }],
    ['in a brawl', { friends: { dot: { at: [10, 16], pins: 'ann' } } }],
  ])('passing over one that is %s', (_, spec) => {
    expect(
      danToAct({}, { ann: [10, 15], abe: [19, 10] }, spec)
        .goOn(hits(1, 3))
        .damage('abe'),
    ).toEqual([1]);
  });

  test('even from outside, before it heads indoors', () => {
    const game = danToAct({ at: [10, 14] }, { ann: [10, 20] }).goOn(hits(0, 3));
    expect([game.line, game.flips]).toEqual([3, []]);
  });
});

describe('line 4: it flips once, staying inside', () => {
  test('to get closer to the closest attacker, and does not shoot', () => {
    const game = danToAct({}, { ann: eastOf(BANK, 11), abe: [10, 25] }).goOn();
    expect([game.line, game.at('dan'), game.flips]).toEqual([4, [11.75, 10], [1]]);
  });

  test('to gain sight, even if that is no closer', () => {
    const spec = { deeds: [...deeds, building('hotel', [13.5, 14])] };
    const game = danToAct({ at: [11.9, 11] }, { ann: [11.6, 18] }, spec).goOn();
    expect([game.line, game.deedOf('dan'), game.gap('dan', 'ann') > 5.26]).toEqual([4, 'bank', true]);
    expect(game.play('deal', 1).play('wait').goOn(hits(0, 3)).line).toBe(3);
  });

  test('but not when it is already as close as it can get', () => {
    expect(danToAct({ at: [11.9, 10] }, { ann: [28, 10] }).goOn().line).toBe(6);
  });
});

describe('line 5: outside, it heads for the nearest Building', () => {
  test('and stops inside', () => {
    const game = danToAct(
      { at: [10, 16] },
      { ann: FAR },
      { deeds: [...deeds, building('hotel', [10, 22.1])] },
    ).goOn();
    expect([game.line, game.deedOf('dan'), game.flips]).toEqual([5, 'bank', [3]]);
  });

  test('as far as its Pace allows', () => {
    expect(
      danToAct({ at: [10, 18] }, { ann: FAR })
        .goOn()
        .at('dan'),
    ).toEqual([10, 12.75]);
  });

  test('from a Terrain too, and a Home will do', () => {
    const game = danToAct(
      { at: [21, 2] },
      { ann: FAR },
      { deeds: [terrain('rocks', [21, 2], 'hard')] },
    ).goOn();
    expect([game.line, game.deedOf('dan')]).toEqual([5, 'home-1']);
  });

  test('shooting if it then can, with one bullet fewer', () => {
    const game = danToAct({ at: [16, 10] }, { ann: [2, 10] }).goOn(hits(2));
    expect([game.line, game.damage('ann')]).toEqual([5, [2]]);
  });
});

describe('line 6: it uses its judgement', () => {
  const EDGE = [13.4, 17.625];
  const inTown = (spec, friends) =>
    ghostCreek({
      attackers: { ann: [29, 17.625] },
      defenders: { dan: { at: EDGE, card: 'K' }, ...friends },
      ...spec,
    });
  const friend = { dot: [10, 17.625] };

  test('the last defender in a Deed stays to hold it', () => {
    const game = inTown({
      taken: [CAMP, 'saloon'],
      deeds: [building('bank', TOWN.bank), building('saloon', [18.5, 19])],
    }).goOn();
    expect([game.line, game.at('dan')]).toEqual([6, [13.4, 17.63]]);
  });

  test('one with a friend there sets out for a lost Building next door, and carries on by line 5', () => {
    const game = inTown(
      { taken: [CAMP, 'saloon'], deeds: [building('bank', TOWN.bank), building('saloon', [18.5, 19])] },
      friend,
    ).goOn();
    expect([game.line, game.deedOf('dan')]).toEqual([6, undefined]);
    expect(game.play('deal', 1, 12).play('wait').goOn().deedOf('dan')).toBe('saloon');
  });

  test('or steps out for a shot', () => {
    const dan = { at: [11.9, 10], shootin: gun({ range: 6 }) };
    const game = danToAct(dan, { ann: [21, 10] }, { friends: { dot: [9, 10] } }).goOn(hits(1, 2));
    expect([game.line, game.damage('ann')]).toEqual([6, [1]]);
  });

  test('with no attacker on the table it waits', () => {
    const game = danToAct({}, { reserve: {} }).goOn();
    expect([game.line, game.log[0]]).toEqual([6, 'Dan waits']);
  });
});

test('line 4 finds sight through a slit that is narrower than any even spread of flips', () => {
  const deeds = [building('bank', TOWN.bank), building('west', [9.717, 21]), building('east', [13.723, 21])];
  const defenders = { dan: { at: [10.4, 17.6], card: 'K' } };
  const game = ghostCreek({ deeds, attackers: { ann: { at: [11.72, 25], card: 'A' } }, defenders }).goOn();
  expect(game.events.map(({ detail }) => detail)).toContain(
    'Script, line 4: no shot, so it stays inside and gains sight of Ann',
  );
});
