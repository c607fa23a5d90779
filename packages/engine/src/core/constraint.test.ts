import { boxBetween, circle, inches } from '@sandtable/geometry';
import { expect, test } from 'vitest';
import { checkConstraint } from './constraint.ts';

const RADIUS = 1000;
const post = { rule: 'post', text: 'the rule', shape: circle({ x: 0, y: 0 }, 1000), distance: inches(3) };
const at = (gap, x = 0) => ({ x, y: 2000 + gap });
const verdict = (constraint, ...route) => checkConstraint(constraint, route, RADIUS)?.text ?? 'legal';
const verdicts = (constraint) => [-1, 0, 1].map((off) => verdict(constraint, at(inches(3) + off)));

test('“at least 3″ from” includes exactly 3″', () => {
  expect(verdicts({ ...post, kind: 'clear' })).toEqual(['2.99″ away, but the rule', 'legal', 'legal']);
});

test('“not within 3″” excludes exactly 3″', () => {
  const refused = '3″ away, but the rule';
  expect(verdicts({ ...post, kind: 'clear', exclusive: true })).toEqual([refused, refused, 'legal']);
});

test('“within 3″” includes exactly 3″', () => {
  expect(verdicts({ ...post, kind: 'near' })).toEqual(['legal', 'legal', '3.01″ away, but the rule']);
});

test('only a constraint that holds throughout minds where a route passes', () => {
  const past = [at(inches(1), -20_000), at(inches(1), 20_000)];
  expect(verdict({ ...post, kind: 'clear' }, ...past)).toBe('legal');
  expect(verdict({ ...post, kind: 'clear', throughout: true }, ...past)).toBe('1″ away, but the rule');
});

test('ending in contact can waive a distance', () => {
  const unlessTouching = { ...post, kind: 'clear', unlessTouching: true };
  expect([0, 5, 6].map((gap) => verdict(unlessTouching, at(gap)) === 'legal')).toEqual([true, true, false]);
});

test('a route that must stay inside cannot hop from one shape to another', () => {
  const shapes = [0, 20_000].map((x) => boxBetween({ x, y: 0 }, { x: x + 10_000, y: 10_000 }));
  const inside = { kind: 'inside', rule: 'zone', text: 'outside', shapes };
  const hop = [at(0, 5000), at(0, 25_000)];
  expect(verdict(inside, ...hop)).toBe('legal');
  expect(verdict({ ...inside, throughout: true }, ...hop)).toBe('outside');
});

test('a base may be inside by its centre alone, up to the very edge', () => {
  const shapes = [boxBetween({ x: -5000, y: 0 }, { x: 5000, y: 2000 })];
  const inside = { kind: 'inside', rule: 'zone', text: 'outside', shapes, byCentre: true };
  expect([-1, 0, 1].map((off) => verdict(inside, at(off)))).toEqual(['legal', 'legal', 'outside']);
  expect(verdict({ ...inside, byCentre: undefined }, at(0))).toBe('outside');
});

test('a base is seen unless a screen stands before its centre, and one that it is in does not count', () => {
  const screens = [boxBetween({ x: 0, y: 3000 }, { x: 5000, y: 4000 })];
  const seen = { kind: 'seen', rule: 'sight', text: 'hidden', eye: { x: 0, y: 0 }, screens };
  expect([999, 1500, 2000, 2001].map((gap) => verdict(seen, at(gap, 100)))).toEqual([
    'legal',
    'legal',
    'legal',
    'hidden',
  ]);
  expect([-1, 0].map((x) => verdict(seen, at(5000, x)))).toEqual(['legal', 'hidden']);
});
