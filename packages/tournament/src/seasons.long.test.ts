import { expect, test } from 'vitest';
import { leansOf, playSeason, repeatsIn, TERMS } from './testing/seasons.ts';

const from = (least, most) => Array.from({ length: most - least + 1 }, (_, index) => least + index);

test.each(Object.entries(TERMS))('%s keeps its promises for every number from 3 to 256', (_, terms) => {
  for (const size of from(3, 256)) playSeason(size, size, terms, size % 5 === 0);
});

test.each(Object.entries(TERMS))('%s keeps them in many small events', (_, terms) => {
  for (const seed of from(1, 1000)) playSeason(seed, 3 + (seed % 12), terms, false);
});

test('a league keeps them for every number from 3 to 24, and at its limit', () => {
  for (const size of [...from(3, 24), 63, 64]) {
    expect(Math.max(...leansOf(playSeason(size, size, { format: 'league' }, true)))).toBeLessThanOrEqual(1);
    if (size <= 24) playSeason(size, size, { format: 'league' }, false);
  }
});

test('a small Swiss can go on until all have met, with no repeat', () => {
  for (const seed of from(1, 400)) {
    const size = 3 + (seed % 10);
    expect(repeatsIn(playSeason(seed, size, { swissRounds: size - 1 + (size % 2) }, true))).toBe(0);
  }
});
