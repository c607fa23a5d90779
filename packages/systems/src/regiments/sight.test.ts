import { circle, inches } from '@sandtable/geometry';
import { expect, test } from 'vitest';
import { pointAt } from '../testing/measures.ts';
import { isHalfInDifficultTerrain, viewOf } from './sight.ts';
import { DEEP, field, terrain, unit } from './testing/field.ts';
import { terrain as between, HERO, position } from './testing/position.ts';

const OF_HEIGHT = {
  1: {},
  2: { type: 'cavalry' },
  3: { type: 'large-cavalry' },
  4: { type: 'monster', size: 'single' },
};
const viewer = (height = 1) => unit('a', [36, 40], 0, OF_HEIGHT[height]);
const target = (height = 1) => unit('b', [36, 20], 180, OF_HEIGHT[height]);

function view(...things) {
  const { state, pieces } = field(...things);
  return viewOf(state, pieces.a, pieces.b);
}

test.each([
  [1, 1, 1, false],
  [2, 1, 1, true],
  [1, 1, 2, true],
  [2, 2, 2, false],
  [1, 3, 2, false],
  [1, 3, 4, true],
  [4, 4, 4, false],
])('height %d, past a unit of height %d, sees height %d: %s', (from, between, to, visible) => {
  expect(view(viewer(from), unit('a2', [36, 35], 0, OF_HEIGHT[between]), target(to)).visible).toBe(visible);
});

test.each([
  [1, 'wall', true],
  [2, 'wood', false],
  [3, 'wood', true],
  [4, 'farmhouse', false],
])('height %d sees past a %s: %s', (height, look, visible) => {
  expect(view(viewer(height), terrain(look, [36, 30], [8, 2]), target()).visible).toBe(visible);
});

test('an Individual blocks no sight', () => {
  const inFront = (profile) => unit('a2', [36, 37.5], 0, profile);
  expect(view(viewer(), inFront(HERO), target()).visible).toBe(true);
  expect(view(viewer(), inFront({ ...HERO, special: {} }), target()).visible).toBe(false);
});

test('a unit sees into a wood, and out of one', () => {
  for (const y of [23, 37])
    expect(view(viewer(), terrain('wood', [36, y], [8, 6]), target()).visible).toBe(true);
});

test('a chink between two buildings is enough', () => {
  const houses = (chink: number) => [32, 40 + chink].map((x) => terrain('farmhouse', [x, 30], [8, 2]));
  expect(view(viewer(), ...houses(0.02), target()).visible).toBe(true);
  expect(view(viewer(), ...houses(-0.02), target()).visible).toBe(false);
});

test('one corner in the front arc is enough', () => {
  // The arc's right-hand line passes through (47.97, 28.43), and the target's corner is at (x - 1.97, 28.43).
  const inArc = (x: number) => view(viewer(), unit('b', [x, 30])).inArc;
  expect([49.8, 50.1].map(inArc)).toEqual([true, false]);
});

test.each(['farmhouse', 'wall'])('half of the target behind a %s is half hidden', (look) => {
  const halfHidden = (x: number) => view(viewer(), terrain(look, [x, 30], [8, 1]), target()).halfHidden;
  expect([40, 40.1].map(halfHidden)).toEqual([true, false]);
});

test('half of a unit in a wood is half in difficult terrain', () => {
  const isHalfIn = (x: number) =>
    isHalfInDifficultTerrain(field(terrain('wood', [x, 20], [8, 8])).state, target());
  // At 40.16, 46% of it is in the wood.
  expect([40, 40.01, 40.16].map(isHalfIn)).toEqual([true, false, false]);
});

test('ground that is in two woods counts once, and two woods add up', () => {
  const isHalfIn = (...xs: number[]) =>
    isHalfInDifficultTerrain(field(...xs.map((x) => terrain('wood', [x, 20], [8, 8]))).state, target());
  expect([isHalfIn(40.5, 40.6), isHalfIn(40.9, 31.1)]).toEqual([false, true]);
});

test('what is hidden of a near, wide target is measured by its angle', () => {
  // The horde's front fills 63° either side of straight ahead, and a row of walls hides all that is right of x.
  const halfHidden = (x: number) =>
    view(
      unit('a', [36, 20 + DEEP + 2]),
      unit('b', [36, 20], 180, { size: 'horde' }),
      ...[0, 1, 2].map((index) => terrain('wall', [x + 0.25 + index / 2, 20.5 + DEEP / 2], [0.52, 0.1])),
      terrain('wall', [x + 3.5, 20.5 + DEEP / 2], [4, 0.1]),
    ).halfHidden;
  expect([35.98, 36.04].map(halfHidden)).toEqual([true, false]);
});

test('a target that has only its front in the far edge of a wood is seen, and in cover', () => {
  const ground = [between('wood', [28, 20], [44, 28])];
  const { state, pieces } = position({
    red: { a: { at: [36, 36] } },
    blue: { b: { at: [36, 18.5] } },
    ground,
  });
  expect(viewOf(state, pieces.a, pieces.b)).toEqual({ inArc: true, visible: true, halfHidden: true });
});

test('a wall that runs through a target hides only the part of its edge that is behind it', () => {
  const halfHidden = (x: number) =>
    view(viewer(), terrain('wall', [x, 21.57], [4.8, 0.2], -45), target()).halfHidden;
  expect([35.7, 36].map(halfHidden)).toEqual([false, true]);
});

test('a round wood that bulges through a target hides only the part of its edge that is in it', () => {
  const halfHidden = (y: number) => {
    const wood = { ...terrain('wood', [36, y], [8, 8]), shape: circle(pointAt([36, y]), inches(4)) };
    return view(viewer(), wood, target()).halfHidden;
  };
  expect([17.6, 17.8].map(halfHidden)).toEqual([false, true]);
});
