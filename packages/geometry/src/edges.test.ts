import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crossings, edgesAround, nearestOnEdge, segment } from './edges.ts';
import { distance } from './point.ts';
import { boxBetween, circle, distanceTo } from './shape.ts';
import { always, anyPoint, anyShape, between } from './testing/arbitraries.ts';

const anyOffset = between(-90, 3000);

test('a line through a box’s rounded corners crosses its outline twice', () => {
  const outline = edgesAround(boxBetween({ x: 0, y: 0 }, { x: 100, y: 100 }), 50);
  const line = segment({ x: -200, y: -40 }, { x: 300, y: -40 });
  const xs = outline.flatMap((edge) => crossings(line, edge)).map(({ x }) => Math.round(x));
  expect(xs.sort((a, b) => a - b)).toEqual([-30, 130]);
});

test('a shape has no outline deeper than its middle', () => {
  expect(edgesAround(circle({ x: 0, y: 0 }, 10), -11)).toEqual([]);
  expect(edgesAround(boxBetween({ x: 0, y: 0 }, { x: 100, y: 20 }), -11)).toEqual([]);
});

test('the nearest point of an outline is on it, and no further than the shape’s own distance says', () => {
  always(
    fc.property(anyShape, between(0, 3000), anyPoint, (shape, offset, point) => {
      const nearest = edgesAround(shape, offset).map((edge) => nearestOnEdge(edge, point));
      for (const each of nearest) expect(distanceTo(shape, each)).toBeCloseTo(offset, 4);
      const least = Math.min(...nearest.map((each) => distance(each, point)));
      expect(least).toBeCloseTo(Math.abs(distanceTo(shape, point) - offset), 4);
    }),
  );
});

test('two outlines cross only at points of both', () => {
  always(
    fc.property(anyShape, anyOffset, anyShape, anyOffset, (a, fromA, b, fromB) => {
      const pairs = edgesAround(a, fromA).flatMap((one) =>
        edgesAround(b, fromB).map((other) => [one, other]),
      );
      const points = pairs.flatMap(([one, other]) => crossings(one, other));
      fc.pre(points.length > 0);
      for (const point of points) {
        expect(distanceTo(a, point)).toBeCloseTo(fromA, 3);
        expect(distanceTo(b, point)).toBeCloseTo(fromB, 3);
      }
    }),
    100,
  );
});

test('a line from inside an outline to outside it always crosses it', () => {
  always(
    fc.property(anyShape, anyOffset, anyPoint, (shape, offset, point) => {
      fc.pre(distanceTo(shape, point) > offset);
      const line = segment(shape.centre, point);
      expect(edgesAround(shape, offset).flatMap((edge) => crossings(line, edge))).not.toEqual([]);
    }),
  );
});
