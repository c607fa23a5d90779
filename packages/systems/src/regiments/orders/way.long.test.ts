import { expect, test } from 'vitest';
import { INCH, TOUCH } from '../../testing/tape.ts';
import { bruteForce, clutteredCourse, isWay, narrowCourse } from '../testing/ways.ts';
import { findWay } from './way.ts';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

test('each of 3,000 ways with nothing to spare is found', () => {
  const missed = seeds(3000).filter((seed) => {
    const course = narrowCourse(seed, 1, TOUCH);
    return course && !findWay(course, false);
  });
  expect(missed).toEqual([]);
});

test('the search agrees with a fine brute force in 100 cluttered positions', () => {
  const wrong = seeds(100).filter((seed) => {
    const course = clutteredCourse(seed);
    const way = findWay(course, false);
    return way ? !isWay(course, way, 1) : bruteForce(course, INCH / 10, 25);
  });
  expect(wrong).toEqual([]);
});
