import { expect, test } from 'vitest';
import { clearSpot } from './clear-spot.ts';

const card = { width: 200, height: 100 };
const room = { width: 1000, height: 600 };

test('a card opens to the right, or wherever hides nothing', () => {
  const anchor = { x: 500, y: 300 };
  expect(clearSpot(card, room, anchor, 50, [])).toEqual({ x: 550, y: 250 });
  expect(
    clearSpot(card, room, anchor, 50, [
      { x: 600, y: 300 },
      { x: 400, y: 300 },
    ]),
  ).toEqual({ x: 400, y: 350 });
});

test('in a corner it stays on screen, and off what it is about', () => {
  expect(clearSpot(card, room, { x: 990, y: 590 }, 50, [])).toEqual({ x: 740, y: 494 });
});
