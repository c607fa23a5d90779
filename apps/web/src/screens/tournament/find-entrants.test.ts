import { expect, test } from 'vitest';
import { findEntrants } from './find-entrants.ts';

const ENTRANTS = ['Zoë Müller', 'Ann (the) Bold', 'Annika'].map((name, index) => ({ id: `${index}`, name }));

test.each([
  ['zoe', ['0']],
  [' MÜLLER  zo ', ['0']],
  ['ann', ['1', '2']],
  ['(', ['1']],
  ['^', []],
  ['bob', []],
])('“%s” finds %j', (query, ids) => {
  expect(findEntrants(ENTRANTS, query)).toEqual(new Set(ids));
});

test('a blank query leaves nobody out', () => {
  expect(findEntrants(ENTRANTS, '  ')).toBeUndefined();
});
