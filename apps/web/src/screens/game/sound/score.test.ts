import { INCH } from '@sandtable/geometry';
import { expect, test } from 'vitest';
import { soundsOf } from './score.ts';

const [HERE, THERE] = [0, 5].map((x) => ({ x: x * INCH, y: 0 }));
const travel = (piece) => ({ show: { kind: 'travel', piece, route: [HERE, THERE] } });
const shot = { show: { kind: 'shot', from: [HERE], to: THERE } };

test('pieces that move together land with one sound, and a shot is heard as it is fired', () => {
  expect(soundsOf([travel('a'), travel('b'), shot])).toEqual([
    ['setDown', 400],
    ['shot', 400],
  ]);
});

test('dice rattle once however many are rolled, but cards and hidden rolls do not', () => {
  expect(soundsOf([{ roll: {} }, { roll: {} }])).toEqual([['dice', 0]]);
  expect(soundsOf([{ roll: { of: 'card' } }, { roll: { quiet: true } }])).toEqual([]);
});
