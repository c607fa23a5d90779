import fc from 'fast-check';
import { type Box, circle, type Point, type Shape } from '../index.ts';

/** Checks a property on the same cases every time. */
export function always<T extends [unknown, ...unknown[]]>(property: fc.IProperty<T>, numRuns = 300): void {
  fc.assert(property, { seed: 1, numRuns });
}

/** Evenly spread: fast-check's bias toward the ends of a range would keep most shapes far apart. */
export function between(min: number, max: number): fc.Arbitrary<number> {
  return fc.noBias(fc.integer({ min, max }));
}

export const anyAngle = fc.oneof(between(0, 35_999), fc.constantFrom(0, 4500, 9000, 18_000, 27_000));
export const anyPoint = fc.record({ x: between(0, 30_000), y: between(0, 30_000) });
export const anyCircle = fc.tuple(anyPoint, between(500, 5000)).map(([at, radius]) => circle(at, radius));
const anyBox: fc.Arbitrary<Box> = fc.record({
  kind: fc.constant('box'),
  centre: anyPoint,
  width: between(200, 12_000),
  depth: between(200, 12_000),
  angle: anyAngle,
});
export const anyShape: fc.Arbitrary<Shape> = fc.oneof(anyCircle, anyBox);
export const anyRoute = fc.tuple(anyPoint, fc.array(anyPoint, { maxLength: 4 })).map(([from, rest]) => {
  return [from, ...rest] as [Point, ...Point[]];
});
