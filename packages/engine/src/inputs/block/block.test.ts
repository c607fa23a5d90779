import { circle, degrees, inches } from '@sandtable/geometry';
import { expect, test } from 'vitest';
import { checkSteps, moveModeOf } from './check.ts';
import { lengthOf, stancesOf } from './steps.ts';

const ahead = (by: number) => ({ kind: 'ahead', by: inches(by) });
const right = (by: number) => ({ kind: 'right', by: inches(by) });
const pivot = (by: number) => ({ kind: 'pivot', by: degrees(by) });
const at = (x: number, y: number) => ({ x: inches(x), y: inches(y) });

const FORWARD = { travel: 'forward', arc: degrees(90), freeTurn: false, constraints: [] };
const WALK = { ...FORWARD, rule: 'walk', name: 'a walk', length: inches(5), pivots: 1 };
const RUN = { ...FORWARD, rule: 'run', name: 'a run', length: inches(10), pivots: 0 };
const INPUT = {
  kind: 'manoeuvre',
  footprint: { width: inches(4), depth: inches(2) },
  from: { at: at(20, 20), facing: 0 },
  moveModes: [WALK, RUN],
  constraints: [],
  landmarks: [],
};
const POST = {
  kind: 'clear',
  rule: 'post',
  text: 'Blocked',
  shape: circle(at(20, 16), inches(0.5)),
  distance: 0,
};

test('each movement starts where the last ended, and a pivot costs no distance', () => {
  const steps = [ahead(2), pivot(-90), right(-3)];
  expect(stancesOf(INPUT.from, steps).slice(1)).toEqual([
    { at: at(20, 18), facing: 0 },
    { at: at(20, 18), facing: degrees(270) },
    { at: at(20, 21), facing: degrees(270) },
  ]);
  expect(lengthOf(steps)).toBe(inches(5));
});

test('steps are taken in the first move mode that they fit', () => {
  expect([5, 6, 11].map((by) => moveModeOf(INPUT, [ahead(by)])?.rule)).toEqual(['walk', 'run', undefined]);
});

test.each([
  ['11″, but a run allows 10″', [ahead(11)]],
  ['6″, but a walk allows 5″', [pivot(10), ahead(6)]],
  ['2 pivots, but a walk allows 1', [pivot(10), ahead(1), pivot(10)]],
  ['91°, but a walk allows a pivot of 90°', [pivot(-91), ahead(1)]],
  ['It cannot move that way, and has only: a walk, a run', [right(1)]],
])('a refusal says why: %s', (text, steps) => {
  expect(checkSteps(INPUT, steps)?.text).toBe(text);
});

test('a free turn comes first or not at all', () => {
  const input = { ...INPUT, moveModes: [{ ...RUN, freeTurn: true }] };
  expect(checkSteps(input, [pivot(180), ahead(8)])).toBeUndefined();
  expect(checkSteps(input, [ahead(8), pivot(180)])?.rule).toBe('run');
});

test('a constraint holds at the end, and on the way only if it says so', () => {
  const refusals = (bound) =>
    [4, 8].map((by) => checkSteps({ ...INPUT, constraints: [bound] }, [ahead(by)])?.rule);
  expect(refusals(POST)).toEqual(['post', undefined]);
  expect(refusals({ ...POST, throughout: true })).toEqual(['post', 'post']);
});

test('a mode’s own constraints bind no other', () => {
  const input = { ...INPUT, moveModes: [WALK, { ...RUN, constraints: [{ ...POST, throughout: true }] }] };
  expect([4, 8].map((by) => checkSteps(input, [ahead(by)])?.rule)).toEqual([undefined, 'post']);
});
