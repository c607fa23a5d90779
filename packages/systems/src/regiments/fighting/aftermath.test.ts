import { degrees } from '@sandtable/geometry';
import { describe, expect, it } from 'vitest';
import { BLUE, charge, dice, march, type PositionSpec, position, terrain } from '../testing/position.ts';

/** The depth of a regiment, in inches. */
const DEPTH = 80 / 25.4;
/** Where the spears stand once they are flush with the wolves. */
const FLUSH = 24 + DEPTH;

const ROUTS = [6, 5];
const WAVERS = [2, 2];
const HOLDS = [1, 1];

function charging({ red, blue, ground }: PositionSpec = {}) {
  return position({
    red: { spears: { at: [36, 33], attacks: 1 }, ...red },
    blue: { wolves: { at: [36, 24], damage: 9 }, ...blue },
    ground,
  }).play(charge('spears', 'wolves'));
}

const fought = (nerve: number[], spec?: PositionSpec) =>
  charging(spec).play('halt').play('fight:wolves', 6, 6, nerve);

function expectSpearsAt(game: ReturnType<typeof fought>, y: number): void {
  expect(game.at('spears')[0]).toBe(36);
  expect(game.at('spears')[1]).toBeCloseTo(y, 1);
}

describe('stepping back', () => {
  it.each([
    ['holds', HOLDS],
    ['wavers', WAVERS],
  ])('is 1″ when the target %s', (_, nerve) => {
    const game = fought(nerve);
    expectSpearsAt(game, FLUSH + 1);
    expect(game.awaited).toBe(BLUE);
  });

  it('is for every charger, each straight back', () => {
    const game = charging({ red: { axes: { at: [44, 24], facing: 270, attacks: 1 } } });
    game.play(charge('axes', 'wolves')).play('halt').play('fight:wolves', 1, [1, 1]);
    expectSpearsAt(game, FLUSH + 1);
    expect(game.at('axes')[0]).toBeCloseTo(36 + 90 / 25.4 + 1, 1);
  });

  it('stops at a friend who has come up behind', () => {
    const game = charging({ red: { axes: { at: [36, 37] } } });
    game.play(march('axes', 37 - FLUSH - DEPTH - 0.5));
    expectSpearsAt(game.play('halt').play('fight:wolves', 1), FLUSH + 0.5);
  });
});

describe('regrouping', () => {
  it('is a choice of turning, forward, back or staying', () => {
    const game = fought(ROUTS);
    expect(game.choices).toEqual(['turn:spears', 'forward:spears', 'back:spears', 'stay']);
    expectSpearsAt(game.play('stay'), FLUSH);
  });

  it('goes d6″ forward', () => {
    expectSpearsAt(fought(ROUTS).play('forward:spears', 6), FLUSH - 6);
  });

  it('goes d3″ back', () => {
    expectSpearsAt(fought(ROUTS).play('back:spears', 3), FLUSH + 3);
    expect(() => fought(ROUTS).play('back:spears', 4)).toThrow('A d3 has no face 4');
  });

  it('turns on the spot by any angle, but does not travel too', () => {
    const game = fought(ROUTS);
    expect(game.refusal({ offer: 'turn:spears', drill: [{ kind: 'ahead', by: 1000 }] })).toMatch(
      /^change-facing:/,
    );
    game.play({ offer: 'turn:spears', drill: [{ kind: 'pivot', by: degrees(170) }] });
    expect(game.unit('spears').facing).toBe(degrees(170));
    expectSpearsAt(game, FLUSH);
  });

  it('stops 1″ from another enemy', () => {
    expectSpearsAt(
      fought(ROUTS, { blue: { trolls: { at: [36, 19] } } }).play('forward:spears', 6),
      19 + DEPTH + 1,
    );
  });

  it('stops at blocking terrain', () => {
    const game = fought(ROUTS, { ground: [terrain('tower', [34, 18], [38, 22])] });
    expectSpearsAt(game.play('forward:spears', 6), 22 + DEPTH / 2);
  });

  function twoVictors() {
    const game = charging({ red: { axes: { at: [44, 24], facing: 270, attacks: 1 } } });
    return game.play(charge('axes', 'wolves')).play('halt').play('fight:wolves', 6, 6, [1, 1], ROUTS);
  }

  it.each([
    ['axes', 'spears'],
    ['spears', 'axes'],
  ])('may be done by the %s and then the %s, once each', (first, second) => {
    const game = twoVictors().play(`back:${first}`, 1);
    expect(game.choices).toEqual([`turn:${second}`, `forward:${second}`, `back:${second}`, 'stay']);
    expect(game.play(`back:${second}`, 1).awaited).toBe(BLUE);
  });

  it('is declined for all the chargers at once', () => {
    expect(twoVictors().play('stay').awaited).toBe(BLUE);
  });
});

it('does not offer a roll that could not move the unit', () => {
  const game = position({
    red: { a: { at: [36, 30] } },
    blue: { b: { at: [36, 22], damage: 15 }, c: { at: [40.3, 22] } },
  });
  game.play(charge('a', 'b')).play('halt').play('fight:b', dice(10, 5));
  expect(game.refusal('forward:a')).toMatch(/^spacing/);
  expect(game.refusal('back:a')).toBeUndefined();
});
