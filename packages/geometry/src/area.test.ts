import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arcsine, degrees } from './angle.ts';
import { areaCovered } from './area.ts';
import { boxBetween, circle, distanceTo, fromBoxAxes } from './shape.ts';

const SQUARE = boxBetween({ x: 0, y: 0 }, { x: 100, y: 100 });
const disc = (x: number, y: number, radius: number) => circle({ x, y }, radius);

test.each([
  ['nothing', [], 0],
  ['itself, twice', [SQUARE, SQUARE], 10_000],
  ['a box that only touches it', [boxBetween({ x: 100, y: 0 }, { x: 200, y: 100 })], 0],
  ['itself, turned by 45°', [{ ...SQUARE, angle: degrees(45) }], 20_000 * (Math.SQRT2 - 1)],
  ['the circle that touches its sides, twice', [disc(50, 50, 50), disc(50, 50, 50)], 2500 * Math.PI],
  ['a circle on its corner', [disc(0, 0, 40)], 400 * Math.PI],
  [
    'two circles that overlap',
    [disc(40, 50, 20), disc(60, 50, 20)],
    400 * ((4 * Math.PI) / 3 + Math.sqrt(3) / 2),
  ],
])('the area of a square that is covered by %s', (_, shapes, area) => {
  expect(areaCovered(SQUARE, shapes)).toBeCloseTo(area, 6);
});

test('the area agrees with a count of points, for any boxes and circles', () => {
  const length = fc.integer({ min: 10, max: 120 });
  const centre = fc.record({ x: length, y: length });
  const angle = fc.integer({ min: 0, max: 35_999 });
  const box = fc.record({ kind: fc.constant('box'), centre, width: length, depth: length, angle });
  const shape = fc.oneof(box, fc.record({ kind: fc.constant('circle'), centre, radius: length }));
  // A golden-ratio lattice, whose points line up with no edge.
  const shares = Array.from({ length: 3000 }, (_, index) => [
    index / 3000 - 0.5,
    ((index * 0.618034) % 1) - 0.5,
  ]);
  const property = fc.property(box, fc.array(shape, { maxLength: 4 }), (block, shapes) => {
    const inside = shares
      .map(([x, y]) => fromBoxAxes(block, { x: x * block.width, y: y * block.depth }))
      .filter((point) => shapes.some((each) => distanceTo(each, point) <= 0));
    const share = areaCovered(block, shapes) / (block.width * block.depth);
    expect(share).toBeCloseTo(inside.length / shares.length, 2);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([-1, -0.7, 0, 0.01, 0.5, 0.999, 1])('the arcsine of %d', (sine) => {
  expect(arcsine(sine)).toBeCloseTo(Math.asin(sine), 13);
});
