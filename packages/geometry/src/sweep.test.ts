import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxBetween, circle, distanceTo } from './shape.ts';
import { closestApproach, crosses, keepsClear } from './sweep.ts';
import { always, anyPoint, anyShape, between } from './testing/arbitraries.ts';
import { along, apart } from './testing/naive.ts';

const STEPS = 1000;

test('a leg’s closest approach is that of its nearest point', () => {
  always(
    fc.property(anyShape, anyPoint, anyPoint, (shape, from, to) => {
      const sampled = Math.min(...along(from, to, STEPS).map((point) => distanceTo(shape, point)));
      const error = Math.max(0, sampled) - Math.max(0, closestApproach(shape, from, to));
      expect(error).toBeGreaterThan(-1e-6);
      expect(error).toBeLessThanOrEqual(apart(from, to) / STEPS);
    }),
  );
});

test('a leg crosses a shape when some point of it is inside', () => {
  always(
    fc.property(anyShape, anyPoint, anyPoint, (shape, from, to) => {
      const sampled = Math.min(...along(from, to, STEPS).map((point) => distanceTo(shape, point)));
      fc.pre(sampled < 0 || sampled > apart(from, to) / STEPS);
      expect(crosses(shape, from, to)).toBe(sampled < 0);
    }),
  );
});

test('the short cut in keepsClear changes no verdict', () => {
  always(
    fc.property(anyShape, anyPoint, anyPoint, between(0, 6000), (shape, from, to, clearance) => {
      expect(keepsClear(shape, from, to, clearance)).toBe(closestApproach(shape, from, to) >= clearance);
    }),
    2000,
  );
});

test.each([
  ['circle', circle({ x: 0, y: 0 }, 1000)],
  ['box', boxBetween({ x: -1000, y: -1000 }, { x: 1000, y: 1000 })],
])('with no clearance, a leg may graze a %s but not cut it', (_, shape) => {
  const verdicts = [0, 999, 1000, 1001].map((y) => keepsClear(shape, { x: -5000, y }, { x: 5000, y }, 0));
  expect(verdicts).toEqual([false, false, true, true]);
});

test('a leg of no length is a point', () => {
  const box = boxBetween({ x: 0, y: 0 }, { x: 1000, y: 1000 });
  const at = (x) => closestApproach(box, { x, y: 500 }, { x, y: 500 });
  expect(at(1300)).toBe(300);
  expect(at(900)).toBeLessThan(0);
});
