import { asFarAsLegal } from '@sandtable/engine';
import { describe, expect, test } from 'vitest';
import { around, STEP } from '../../testing/measures.ts';
import { ahead, DEEP, field, move, pivot, right, terrain, unit, WIDE } from '../testing/field.ts';
import { HERO, WAR_ENGINE } from '../testing/position.ts';

const HERE = [36, 30] as const;
const spears = (profile = {}) => unit('a', HERE, 0, profile);
const FLY = { special: { fly: 1 } };

describe('the orders', () => {
  test.each([
    ['change-facing', [pivot(-170)], [36, 30], 190],
    ['advance', [ahead(5)], [36, 25], 0],
    ['advance', [ahead(2), pivot(90), ahead(3)], [39, 28], 90],
    ['back', [ahead(-2.5)], [36, 32.5], 0],
    ['sidestep', [right(-2.5)], [33.5, 30], 0],
    ['at-the-double', [ahead(5 + STEP)], [36, 25], 0],
    ['at-the-double', [ahead(10)], [36, 20], 0],
  ])('%s: %j', (order, drill, at, facing) => {
    const game = field(spears()).play(move('a', ...drill));
    expect(game.pieces.a).toMatchObject({ order, facing: facing * 100 });
    expect(game.at('a')).toEqual(at);
  });

  test.each([
    ['advance', [pivot(10), ahead(5 + STEP)]],
    ['advance', [pivot(90.01), ahead(1)]],
    ['advance', [pivot(10), ahead(1), pivot(10)]],
    ['back', [ahead(-2.5 - STEP)]],
    ['back', [ahead(-1), pivot(10)]],
    ['sidestep', [right(2.5 + STEP)]],
    ['at-the-double', [ahead(10 + STEP)]],
  ])('%s does not stretch to %j', (rule, drill) => {
    expect(field(spears()).refusal(move('a', ...drill))).toMatch(new RegExp(`^${rule}: `));
  });

  test('one order goes one way', () => {
    const game = field(spears());
    expect(game.refusal(move('a', ahead(1), right(1)))).toMatch(/^change-facing:/);
    expect(game.refusal(move('a', right(1), right(-1)))).toMatch(/^change-facing:/);
  });

  test('the last order can be given again from where the unit stood, until another is given', () => {
    const game = field(spears(), unit('a2', [10, 30])).play(move('a', ahead(10)));
    expect(game.play(move('a', right(2))).at('a')).toEqual([38, 30]);
    expect(game.pieces.a.order).toBe('sidestep');
    expect(game.choices).not.toContain('charge:a');
    expect(game.play(move('a2', ahead(1))).choices).not.toContain('move:a');
  });

  test('a wavering unit may only Change Facing or go Back', () => {
    const game = field({ ...spears(), wavering: true });
    const drills = [pivot(180), ahead(-1), ahead(1), right(1)];
    expect(drills.map((each) => game.allows(move('a', each)))).toEqual([true, true, false, false]);
  });

  test('a War Engine never goes At the Double', () => {
    const game = field(spears(WAR_ENGINE));
    expect([5, 6].map((by) => game.allows(move('a', ahead(by))))).toEqual([true, false]);
  });

  test('a Nimble unit has a second pivot, and no third', () => {
    const game = field(spears({ special: { nimble: 1 } }));
    const twice = [pivot(90), ahead(2), pivot(-90), ahead(2)];
    expect(game.refusal(move('a', ...twice, pivot(1)))).toMatch(/^advance:/);
    expect(game.play(move('a', ...twice)).applied).toContain('nimble');
  });

  test('an Individual turns freely before its order', () => {
    expect(
      field(spears(HERO))
        .play(move('a', pivot(180), ahead(10)))
        .at('a'),
    ).toEqual([36, 40]);
  });
});

describe('keeping apart', () => {
  test.each(around(2))('an Advance of %s toward an enemy 3″ off', (_, by, allowed) => {
    expect(field(spears(), unit('b', [36, 27 - DEEP], 180)).allows(move('a', ahead(by)))).toBe(allowed);
  });

  test('a unit may not pass within 1″ of an enemy, unless it flies', () => {
    const enemy = unit('b', [36.5 + WIDE, 25], 180);
    expect(field(spears(), enemy).refusal(move('a', ahead(10)))).toMatch(/^spacing: .*1″ from b/);
    expect(field(spears(FLY), enemy).allows(move('a', ahead(10)))).toBe(true);
    expect(field(spears(FLY), enemy).refusal(move('a', ahead(5)))).toMatch(/^spacing:/);
  });

  test('one that was left within 1″ may leave, but must end 1″ away', () => {
    const game = field(spears(), unit('b', [36, 29.5 - DEEP], 180));
    expect([-0.25, -0.5].map((by) => game.allows(move('a', ahead(by))))).toEqual([false, true]);
  });

  test('a unit passes through a friend, but does not end on it', () => {
    const game = field(spears(), unit('a2', [36, 25]));
    expect(game.allows(move('a', ahead(10)))).toBe(true);
    expect(game.refusal(move('a', ahead(5)))).toBe('spacing: It may not end on a2');
  });

  test.each(around(2))('going Back %s with the edge 2″ behind', (_, by, allowed) => {
    expect(field(unit('a', [36, 46 - DEEP / 2])).allows(move('a', ahead(-by)))).toBe(allowed);
  });
});

describe('terrain', () => {
  const PATHFINDER = { special: { pathfinder: 1 } };
  test.each([
    ['wood', {}, true, false],
    ['wall', {}, true, false],
    ['farmhouse', {}, false, false],
    ['wood', PATHFINDER, true, true],
    ['wall', PATHFINDER, true, false],
    ['wall', FLY, true, true],
    ['farmhouse', FLY, true, true],
  ])('a %s and %j: Advance %s, At the Double %s', (look, profile, advance, double) => {
    const game = field(spears(profile), terrain(look, [36, 27.5], [6, 1]));
    expect([5, 10].map((by) => game.allows(move('a', ahead(by))))).toEqual([advance, double]);
  });

  test('a flyer does not land on blocking terrain', () => {
    const game = field(spears(FLY), terrain('farmhouse', [36, 25], [4, 3]));
    expect(game.refusal(move('a', ahead(5)))).toBe('terrain: It may not land on the farmhouse');
  });
});

test('a move that is cut short stops in the last gap that it fits, however narrow', () => {
  const friends = [26.6, 26.6 - 2 * DEEP - 0.02].map((y, index) => unit(`a${index}`, [36, y]));
  const { input } = field(unit('a', [36, 30]), ...friends).decision.offers.find(({ id }) => id === 'move:a');
  const [{ by }] = asFarAsLegal(input, [ahead(10)]);
  expect(by / 2540).toBeCloseTo(3.4 + DEEP + 0.02, 2);
});
