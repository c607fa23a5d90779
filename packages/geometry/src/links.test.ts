import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkedGroups, shortestLinks } from './links.ts';
import { circle } from './shape.ts';
import { always, anyCircle, between } from './testing/arbitraries.ts';
import { apart } from './testing/naive.ts';

const anyBases = fc.array(anyCircle, { maxLength: 10, size: 'max' });
const gapOf = (a, b) => apart(a.centre, b.centre) - a.radius - b.radius;

/** Floods outward from each base that is not yet in a group. */
function flooded(bases, isLinked): number[][] {
  const groups = [];
  for (const first of bases.keys()) {
    if (groups.flat().includes(first)) continue;
    const group = new Set([first]);
    for (const one of group) for (const other of bases.keys()) if (isLinked(one, other)) group.add(other);
    groups.push([...group].sort((a, b) => a - b));
  }
  return groups;
}

/** The gaps of the shortest tree, by Prim's method. */
function treeGaps([first, ...rest]): number[] {
  const [tree, gaps] = [[first], []];
  const toTree = (base) => Math.min(...tree.map((other) => gapOf(base, other)));
  while (rest.length > 0) {
    gaps.push(toTree(rest.sort((a, b) => toTree(a) - toTree(b))[0]));
    tree.push(rest.shift());
  }
  return gaps.sort((a, b) => a - b);
}

test('a gap of exactly the range is a link', () => {
  const pair = [circle({ x: 0, y: 0 }, 1000), circle({ x: 3000, y: 4000 }, 1500)];
  expect([2499, 2500].map((range) => linkedGroups(pair, range))).toEqual([[[0], [1]], [[0, 1]]]);
});

test('no bases make no group, and one makes no link', () => {
  expect(linkedGroups([], 100)).toEqual([]);
  expect(shortestLinks([circle({ x: 0, y: 0 }, 1000)])).toEqual([]);
});

test('the groups are those that a flood finds', () => {
  always(
    fc.property(anyBases, between(0, 6000), (bases, range) => {
      expect(linkedGroups(bases, range)).toEqual(
        flooded(bases, (a, b) => gapOf(bases[a], bases[b]) <= range),
      );
    }),
  );
});

test('the links join every base, are the shortest that do, and come shortest first', () => {
  always(
    fc.property(anyBases, (bases) => {
      const links = shortestLinks(bases);
      const groups = flooded(bases, (a, b) => links.some(({ ends }) => ends.includes(a) && ends.includes(b)));
      const gaps = treeGaps(bases).map((gap) => expect.closeTo(gap, 6));
      expect(groups.length).toBe(Math.min(1, bases.length));
      expect(links.map(({ gap }) => gap)).toEqual(gaps);
      expect(links.map(({ ends: [a, b] }) => gapOf(bases[a], bases[b]))).toEqual(gaps);
    }),
  );
});
