import { circle, gap, INCH } from '@sandtable/geometry';
import { expect, test } from 'vitest';
import { position, row } from '../testing/position.ts';
import { basesOf, unitOf } from '../units.ts';
import { reachMarks } from './reach.ts';

const { state } = position({
  red: { rifles: { at: row([20, 20], 3) } },
  blue: { near: { at: [30, 20] }, far: { at: [60, 20] } },
});
const [rifles, ...enemies] = ['rifles', 'near', 'far'].map((id) => unitOf(state, id));
const marks = reachMarks(state, rifles, enemies);

test('the outline of a unit’s range is everywhere that far from its nearest model', () => {
  const points = marks.flatMap(({ route = [] }) => route);
  expect(points.length).toBeGreaterThan(150);
  for (const point of points) {
    const gaps = basesOf(state, rifles).map((base) => gap(base, circle(point, 0)));
    expect(Math.min(...gaps) / INCH).toBeCloseTo(12);
  }
});

test('only an enemy that can be shot is labelled with the wounds to expect', () => {
  expect(marks.flatMap(({ label }) => label ?? [])).toEqual(['1.0 wounds']);
});
