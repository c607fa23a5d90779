import { expect, test } from 'vitest';
import { INCH, TOUCH } from '../../testing/tape.ts';
import { bruteForce, clutteredCourse, isWay, narrowCourse } from '../testing/ways.ts';
import { findWay } from './way.ts';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

test.each([
  [1, TOUCH, 150],
  [2, 0.3 * INCH, 60],
])('a way of %d pivots is found, with %d to spare on either side', (pivots, room, count) => {
  const courses = seeds(count).flatMap((seed) => narrowCourse(seed, pivots, room) ?? []);
  const missed = courses.filter((course) => {
    const way = findWay(course, pivots > 1);
    return !way || !isWay(course, way, pivots);
  });
  expect(courses.length).toBeGreaterThan(0.9 * count);
  expect(missed).toEqual([]);
});

test('brute force finds the ways that have room to spare', () => {
  const courses = seeds(5).map((seed) => narrowCourse(seed, 1, 0.3 * INCH));
  expect(courses.filter((course) => !bruteForce(course, INCH / 5, 100))).toEqual([]);
});

test('a charge is refused only if brute force finds no way either', () => {
  const ways = seeds(16).map((seed) => {
    const course = clutteredCourse(seed);
    const way = findWay(course, false);
    expect(way ? isWay(course, way, 1) : !bruteForce(course, INCH / 5, 100), `seed ${seed}`).toBe(true);
    return way;
  });
  expect(new Set(ways.map(Boolean)).size).toBe(2);
});
