import { describe, expect, test } from 'vitest';
import { leansOf, playSeason, repeatsIn, TERMS } from './testing/seasons.ts';

const SIZES = [3, 4, 5, 6, 7, 8, 9, 12, 17, 33];

describe.each(Object.entries(TERMS))('%s keeps its promises', (_, terms) => {
  test.each(SIZES)('for %i who come and go', (size) => {
    for (let seed = 0; seed < 4; seed++) playSeason(100 * size + seed, size, terms, false);
  });

  test.each(SIZES)('for %i who all stay', (size) => {
    playSeason(size, size, terms, true);
  });
});

test('a Swiss of 256 keeps them', () => {
  playSeason(1, 256, { format: 'swiss', swissRounds: 3 }, false);
});

test.each([3, 4, 5, 6, 7, 8, 9, 10])('%i can play Swiss until all have met, with no repeat', (size) => {
  const swissRounds = size - 1 + (size % 2);
  for (let seed = 0; seed < 4; seed++)
    expect(repeatsIn(playSeason(seed, size, { swissRounds }, true))).toBe(0);
});

describe('a league', () => {
  test.each([3, 4, 5, 6, 9, 12])('of %i is a whole round robin, with the sides even', (size) => {
    const league = playSeason(size, size, { format: 'league' }, true);
    expect(league.rounds.flatMap(({ tables }) => tables)).toHaveLength((size * (size - 1)) / 2);
    expect(league.rounds).toHaveLength(size - 1 + (size % 2));
    expect(Math.max(...leansOf(league))).toBe(1 - (size % 2));
  });

  test.each([3, 4, 5, 6, 9, 12])('of %i who come and go ends with no rematch', (size) => {
    for (let seed = 0; seed < 4; seed++) playSeason(100 * size + seed, size, { format: 'league' }, false);
  });
});
