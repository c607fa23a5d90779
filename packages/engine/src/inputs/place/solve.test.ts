import { boxBetween, circle, distance, TOLERANCE } from '@sandtable/geometry';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyFooting, anyPoint, clearOf, onTable, RADIUS, SEEDED, SIDE } from '../../testing/ground.ts';
import { hasSpot, isLegalSpot, nearestSpot, nudge, SAFETY_MARGIN } from './solve.ts';

const footing = (...constraints) => ({ radius: RADIUS, constraints: [onTable, ...constraints] });
const wall = clearOf(boxBetween({ x: 10_000, y: 0 }, { x: 14_000, y: SIDE }));

test('a legal spot is its own nearest', () => {
  expect(nearestSpot(footing(wall), { x: 8500, y: 9000 }, SIDE)).toEqual({ x: 8500, y: 9000 });
});

test('a base in a wall comes straight out by the nearer side', () => {
  expect(nearestSpot(footing(wall), { x: 12_100, y: 9000 }, SIDE)).toEqual({
    x: 15_500 + SAFETY_MARGIN,
    y: 9000,
  });
});

test('there is no spot beyond the reach, or on a table with no room', () => {
  expect(nearestSpot(footing(wall), { x: 12_000, y: 9000 }, 3000)).toBeNull();
  expect(nearestSpot(footing(clearOf(onTable.shapes[0])), { x: 12_000, y: 9000 }, 2 * SIDE)).toBeNull();
});

test('the last spot on the table is found, however small', () => {
  const centre = { x: 21_234, y: 7777 };
  const slabs = [
    [0, 0, centre.x - RADIUS - 3, SIDE],
    [centre.x + RADIUS + 3, 0, SIDE, SIDE],
    [0, 0, SIDE, centre.y - RADIUS - 3],
    [0, centre.y + RADIUS + 3, SIDE, SIDE],
  ].map(([left, top, x, y]) => clearOf(boxBetween({ x: left, y: top }, { x, y })));
  const spot = nearestSpot(footing(...slabs), { x: 2000, y: 28_000 }, 2 * SIDE);
  expect(distance(spot, centre)).toBeLessThan(5);
  const table = { width: SIDE, depth: SIDE };
  expect(hasSpot(footing(...slabs), table)).toBe(true);
  expect(hasSpot(footing(...slabs, clearOf(circle(centre, 10))), table)).toBe(false);
});

test('a base that must be near something is brought just within range', () => {
  const leash = {
    kind: 'near',
    rule: 'leash',
    text: '',
    shape: circle({ x: 5000, y: 5000 }, 500),
    distance: 4000,
  };
  expect(nearestSpot(footing(leash), { x: 25_000, y: 5000 }, SIDE)).toEqual({
    x: 11_000 - SAFETY_MARGIN,
    y: 5000,
  });
});

test('a base that need only have its centre inside is brought just over the edge', () => {
  const yard = { kind: 'inside', rule: 'yard', text: '', shapes: [wall.shape], byCentre: true };
  expect(nearestSpot(footing(yard), { x: 5000, y: 9000 }, SIDE)).toEqual({
    x: 10_000 + SAFETY_MARGIN,
    y: 9000,
  });
});

test('a nudge ends on a legal spot or gives up', () => {
  fc.assert(
    fc.property(anyFooting, anyPoint, (ground, point) => {
      const spot = nudge(ground, point);
      fc.pre(spot !== null);
      expect(isLegalSpot(ground, spot)).toBe(true);
    }),
    SEEDED,
  );
});

test('the nearest spot is legal, and no spot on a fine grid is nearer', () => {
  const offsets = Array.from({ length: 61 }, (_, step) => (step - 30) / 30);
  fc.assert(
    fc.property(anyFooting, anyPoint, (ground, point) => {
      const spot = nearestSpot(ground, point, 2 * SIDE);
      const span = distance(point, spot);
      const nearer = offsets
        .flatMap((x) => offsets.map((y) => ({ x: point.x + x * span, y: point.y + y * span })))
        .filter((other) => distance(point, other) < span - 2 * TOLERANCE);
      expect(isLegalSpot(ground, spot)).toBe(true);
      expect(nearer.find((other) => isLegalSpot(ground, other))).toBeUndefined();
    }),
    SEEDED,
  );
});
