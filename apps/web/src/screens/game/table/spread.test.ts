import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dropsOf, lowered, overlap } from './spread.ts';

const patch = (left: number, top: number, height = 14) => ({
  left,
  right: left + 60,
  top,
  bottom: top + height,
});

test('the lower of two labels drops just clear of the other, and one that is clear stays', () => {
  expect(dropsOf([patch(30, 105), patch(0, 100), patch(200, 102)])).toEqual([10, 0, 0]);
});

test('however they are heaped, no label is left on another', () => {
  const anywhere = fc.tuple(fc.nat(150), fc.nat(80), fc.integer({ min: 10, max: 40 }));
  fc.assert(
    fc.property(fc.array(anywhere, { maxLength: 12 }), (heap) => {
      const patches = heap.map((each) => patch(...each));
      const placed = dropsOf(patches).map((drop, index) => lowered(patches[index], drop));
      return placed.every((a) => placed.every((b) => a === b || !overlap(a, b)));
    }),
    { seed: 1 },
  );
});
