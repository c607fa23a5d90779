import { expect, test } from 'vitest';
import { damageShare } from './wording.ts';

test('the damage bar is full once a roll of 3 would rout the unit', () => {
  expect([0, 6, 12, 20].map((damage) => damageShare(damage, 15))).toEqual([0, 0.5, 1, 1]);
});

test.each([2, 3])(
  'a unit that routs at %i has an empty bar until it is hurt, and then a full one',
  (rout) => {
    expect([0, 1].map((damage) => damageShare(damage, rout))).toEqual([0, 1]);
  },
);
