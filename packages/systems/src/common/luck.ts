import type { Die, Luck, Seat } from '@sandtable/engine';
import { averageOf, type Chances } from './chance.ts';
import { sum } from './sum.ts';

/** Compares what a seat rolled with what it could expect. A roll with only one possible outcome has no luck. */
export function luckOf(seat: Seat, got: number, chances: Chances<number>): Luck[] {
  if (chances.every(([value, chance]) => value === got || chance === 0)) return [];
  const expected = averageOf(chances);
  const variance = sum(chances, ([value, chance]) => chance * (value - expected) ** 2);
  return [{ seat, got, expected, variance }];
}

/** The luck of a test that is passed or failed as a whole. */
export function testLuck(seat: Seat, isPassed: boolean, chance: number): Luck[] {
  return luckOf(seat, Number(isPassed), [
    [1, chance],
    [0, 1 - chance],
  ]);
}

/** The luck of dice that count one by one. `worth` is a face's successes, or whether it is one. */
export function poolLuck(
  seat: Seat,
  dice: readonly Die[],
  sides: number,
  worth: (face: number) => number | boolean,
): Luck[] {
  const faces = Array.from({ length: sides }, (_, index) => Number(worth(index + 1)));
  const [total, squares] = [sum(faces, (value) => value), sum(faces, (value) => value ** 2)];
  const variance = (dice.length * (sides * squares - total ** 2)) / sides ** 2;
  if (variance === 0) return [];
  const got = sum(dice, ({ face }) => Number(worth(face)));
  return [{ seat, got, expected: (dice.length * total) / sides, variance }];
}
