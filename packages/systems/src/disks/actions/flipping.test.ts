import { describe, expect, test } from 'vitest';
import {
  around,
  building,
  DISK,
  eastOf,
  flip,
  flipsEast,
  HAUNT,
  LARGE,
  openGround,
  ravensReturn,
  STEP,
  shoot,
  southOf,
  TOWN,
  terrain,
  westOf,
} from '../testing/index.ts';

const ANN = [5, 10];
const [FIRST, SECOND, THIRD] = flipsEast(ANN, 3);

function annToAct({ ann = {}, friends = {}, ...spec } = {}) {
  return openGround({ attackers: { ann: { at: ANN, card: 'K', ...ann }, ...friends }, ...spec });
}

describe('a flip', () => {
  test('a disk is 1.75″ across, and a large one 2.5″', () => {
    const widths = [false, true].map((large) => annToAct({ ann: { large } }).pieces.ann.radius / 1270);
    expect(widths).toEqual([expect.closeTo(1.75), 2.5]);
  });

  test.each([
    [-6, false],
    [-5, true],
    [0, true],
    [5, true],
    [6, false],
  ])('is one diameter, within the tolerance: %d hundredths of a millimetre over', (over, legal) => {
    expect(annToAct().refusal(flip(eastOf(ANN, over * STEP)))).toBe(
      legal ? undefined : 'flip: Each flip takes a disk exactly its own width',
    );
  });

  test('of a large disk is as wide as it is', () => {
    const game = annToAct({ ann: { large: true } });
    expect([LARGE, DISK].map((width) => game.allows(flip(...flipsEast(ANN, 1, width))))).toEqual([
      true,
      false,
    ]);
  });

  test('goes in any direction, even back again, and is seen', () => {
    const game = annToAct().play(flip(southOf(ANN), ANN, [5 + 0.6 * DISK, 10 - 0.8 * DISK]));
    expect([game.at('ann'), game.flips]).toEqual([[6.05, 8.6], [3]]);
  });

  test.each([
    [{ pace: 3 }, 3],
    [{ pace: 4 }, 4],
    [{ pace: 3, ability: 'fleet-footed' }, 4],
  ])('%o allows %d', (ann, most) => {
    const game = annToAct({ ann });
    expect(game.allows(flip(...flipsEast(ANN, most)))).toBe(true);
    expect(game.refusal(flip(...flipsEast(ANN, most + 1)))).toBe(
      `flip: ${most + 1} flips, but its Pace allows ${most}`,
    );
  });

  test('keeps the disk wholly on the table, even in passing', () => {
    const edge = (off) => {
      const at = eastOf([DISK / 2 - off, 10]);
      return [flip(westOf(at)), flip(westOf(at), at)].map((move) => annToAct({ ann: { at } }).allows(move));
    };
    expect([edge(0), edge(STEP)]).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  test('may pass over a friend, and end touching one, but not on one', () => {
    const beside = (gap) => annToAct({ friends: { abe: eastOf(FIRST, gap) } });
    expect(beside(0).allows(flip(FIRST))).toBe(true);
    expect(beside(-STEP).refusal(flip(FIRST))).toBe('flip: It may not lie on Abe');
    expect(annToAct({ friends: { abe: FIRST } }).allows(flip(FIRST, SECOND))).toBe(true);
  });

  test('may touch Raven, but not land on him even in passing', () => {
    const toward = (gap) => {
      const landing = westOf(HAUNT.raven, gap);
      const game = ravensReturn({ attackers: { ann: { at: westOf(landing), card: 'K' } } });
      return game.refusal(flip(landing, westOf(landing)));
    };
    expect([0, -STEP].map(toward)).toEqual([undefined, 'raven: It may not lie on Raven']);
  });
});

describe('Buildings', () => {
  test.each([
    ['a Building', { deeds: [building('bank', ANN)] }, ANN, 1],
    ['a Home', {}, TOWN.camp, 1],
    ['a Terrain', { deeds: [terrain('rocks', ANN, 'hard')] }, ANN, 3],
  ])('a unit that starts in %s', (_, spec, at, most) => {
    const game = annToAct({ ann: { at }, ...spec });
    expect([most, most + 1].map((flips) => game.allows(flip(...flipsEast(at, flips))))).toEqual([
      true,
      false,
    ]);
  });

  test.each(around(2))('a unit is in one when its centre is: %s from the middle', (_, far, within) => {
    const game = annToAct({ deeds: [building('bank', [5 - far, 10])] });
    expect(game.refusal(flip(FIRST, SECOND))).toBe(
      within ? 'buildings: 2 flips, but starting in a Building allows 1' : undefined,
    );
  });

  test.each(around(2))('a unit that enters one stops: it lands %s from the middle', (_, far, within) => {
    const game = annToAct({ deeds: [building('bank', [FIRST[0] + far, 10])] });
    expect([game.allows(flip(FIRST)), game.allows(flip(FIRST, ANN))]).toEqual([true, !within]);
  });

  test('a Terrain stops nobody', () => {
    expect(annToAct({ deeds: [terrain('rocks', SECOND, 'hard')] }).allows(flip(FIRST, SECOND, THIRD))).toBe(
      true,
    );
  });
});

describe('pinning', () => {
  const facing = (gap) => annToAct({ defenders: { dan: eastOf(FIRST, gap) } });

  test('a disk that lands on an enemy pins it, and cannot go on to shoot', () => {
    const game = annToAct({ defenders: { dan: eastOf(FIRST, -STEP), dot: [5, 15] } }).play(flip(FIRST));
    expect([game.pieces.ann.pins, game.prompt]).toEqual(['dan', 'Ann and Dan brawl']);
    expect(game.pieces.ann.layer).toBeGreaterThan(game.pieces.dan.layer);
  });

  test('one that only touches it does not', () => {
    const game = facing(0).play(flip(FIRST));
    expect([game.pieces.ann.pins, game.allows(shoot('dan'))]).toEqual([null, true]);
  });

  test('it must stop there', () => {
    expect([0, -STEP].map((gap) => facing(gap).refusal(flip(FIRST, ANN)))).toEqual([
      undefined,
      'pin: A disk stops when it lands on Dan',
    ]);
  });

  test.each([
    [1.2, 'dan'],
    [0.8, 'dot'],
  ])('on two, it pins the nearest', (far, pinned) => {
    const [x, y] = FIRST;
    const game = annToAct({ defenders: { dan: [x + 0.5, y - 1], dot: [x + 0.5, y + far] } });
    expect(game.play(flip(FIRST)).pieces.ann.pins).toBe(pinned);
  });

  test('it may pin an enemy that is pinning a friend', () => {
    const game = annToAct({ friends: { abe: [9, 10] }, defenders: { dan: { at: [8, 10], pins: 'abe' } } });
    expect(game.play(flip(FIRST)).pieces).toMatchObject({
      ann: { pins: 'dan', layer: 3 },
      dan: { pins: 'abe' },
    });
  });

  test('a unit that is pinned before its card comes up loses its boot', () => {
    const game = annToAct({ defenders: { dan: { at: [8, 10], card: 'Q' } } }).play(flip(FIRST));
    expect([game.log.at(-1), game.state.phase]).toEqual(['Dan is locked in a brawl', 'Brawl']);
  });

  test('the preview names whom it would pin', () => {
    expect(facing(-1).forecast(flip(FIRST)).notes).toEqual([
      'Pins Dan, for a brawl: 2 jokers against 2, every turn',
    ]);
  });
});

test('a disk that would only overlap a Deed is told that it is not in it', () => {
  const notes = (x) =>
    annToAct({ deeds: [terrain('rocks', [x, 10], 'hard')] })
      .forecast(flip(FIRST))
      .notes.join();
  expect(notes(9)).toContain('its centre is outside');
  expect(notes(8.5)).toContain('hard cover');
});
