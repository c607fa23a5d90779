import { boxBetween, circle, distance, legs, routeEnd, TOLERANCE } from '@sandtable/geometry';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judge } from '../../referee/judge.ts';
import { anyFooting, anyPoint, clearOf, onTable, RADIUS, SEEDED } from '../../testing/ground.ts';
import { isLegalSpot } from '../place/solve.ts';
import { checkFlips, stopAt } from './check.ts';
import { findFlips, flipsOnto, flipsToward, singleFlips } from './solve.ts';

const WIDTH = 2 * RADIUS;
const FROM = { x: 15_000, y: 15_000 };
const at = (x, y = 0) => ({ x: FROM.x + x, y: FROM.y + y });
const friendAt = (centre) => ({ ...clearOf(circle(centre, RADIUS)), throughout: undefined });
const stop = (shape, more = {}) => ({ rule: 'stop', text: 'Stopped', shape, ...more });

function flipping(flips, more = {}) {
  const limit = { rule: 'pace', name: 'its Pace', flips };
  return {
    kind: 'flip',
    from: FROM,
    radius: RADIUS,
    limit,
    constraints: [onTable],
    stops: [],
    landmarks: [],
    ...more,
  };
}

describe('checking', () => {
  const verdict = (input, ...landings) => checkFlips(input, [FROM, ...landings])?.rule ?? 'legal';

  test('each flip is one width, within the tolerance, and there are only so many', () => {
    expect([-6, -5, 5, 6].map((off) => verdict(flipping(1), at(WIDTH + off)))).toEqual([
      'pace',
      'legal',
      'legal',
      'pace',
    ]);
    expect([1, 2].map((flips) => verdict(flipping(flips), at(WIDTH), FROM))).toEqual(['pace', 'legal']);
  });

  test('a constraint holds at the end or, if `throughout`, at every landing, but never between them', () => {
    const friend = friendAt(at(WIDTH));
    const over = (constraint) =>
      verdict(flipping(2, { constraints: [constraint] }), at(WIDTH), at(2 * WIDTH));
    const fence = clearOf(boxBetween(at(RADIUS, -5000), at(RADIUS, 5000)));
    expect([friend, { ...friend, throughout: true }, fence].map(over)).toEqual(['legal', 'wall', 'legal']);
    expect(verdict(flipping(2, { constraints: [friend] }), at(WIDTH))).toBe('wall');
  });

  test('a move may end on a stop, but not go on from it', () => {
    const input = flipping(2, { stops: [stop(circle(at(WIDTH), 10))] });
    expect([verdict(input, at(WIDTH)), verdict(input, at(WIDTH), FROM)]).toEqual(['legal', 'stop']);
  });

  test('a stop takes any overlap or, `byCentre`, the centre', () => {
    const yard = boxBetween(at(0, -5000), at(5000, 5000));
    const stops = (more, ...offs) =>
      offs.map((x) => Boolean(stopAt(flipping(1, { stops: [stop(yard, more)] }), at(x))));
    expect(stops({}, -RADIUS, 1 - RADIUS)).toEqual([false, true]);
    expect(stops({ byCentre: true }, -1, 0)).toEqual([false, true]);
  });

  test.each([[undefined], [[]], [[at(WIDTH + 0.5)]]])(
    'a command with the route %j makes no sense',
    (route) => {
      const decision = { offers: [{ id: 'flip', input: flipping(1) }] };
      expect(judge(decision, { offer: 'flip', route }).refusal.text).toBe('That needs a flip');
    },
  );
});

describe('finding', () => {
  const anyPace = fc.integer({ min: 1, max: 4 });

  test('every move found on a cluttered table is legal', () => {
    fc.assert(
      fc.property(anyFooting, anyPoint, anyPoint, anyPace, ({ constraints }, from, goal, flips) => {
        const [edge, wall, friend, ...rest] = constraints;
        const stops = rest.map(({ shape }, index) => stop(shape, index % 2 === 0 && { byCentre: true }));
        const input = flipping(flips, {
          from,
          stops,
          constraints: [edge, wall, { ...friend, throughout: undefined }],
        });
        fc.pre(isLegalSpot(input, from));
        const routes = [...flipsToward(input, goal), ...singleFlips(input)];
        expect(routes.filter((route) => checkFlips(input, route))).toEqual([]);
        expect(routes.every((route) => route.length > 1 && route[0] === from)).toBe(true);
      }),
      SEEDED,
    );
  });

  test('on open ground, any point within reach of two or more flips is hit, by as few as will do', () => {
    fc.assert(
      fc.property(anyPoint, fc.integer({ min: 2, max: 4 }), (goal, flips) => {
        const far = distance(FROM, goal);
        fc.pre(far <= flips * WIDTH && Math.abs(far - Math.round(far / WIDTH) * WIDTH) > TOLERANCE);
        const route = findFlips(flipping(flips), goal);
        expect([routeEnd(route), legs(route).length]).toEqual([goal, Math.max(2, Math.ceil(far / WIDTH))]);
      }),
      SEEDED,
    );
  });

  test('a point out of reach is made for in a straight line', () => {
    expect(findFlips(flipping(2), at(-12_000))).toEqual([FROM, at(-WIDTH), at(-2 * WIDTH)]);
  });

  test('a further flip is made only if it gains more than the pull', () => {
    expect([99, 101].map((pull) => legs(findFlips(flipping(3), at(WIDTH + 100), pull)).length)).toEqual([
      2, 1,
    ]);
  });

  test.each([
    ['an obstacle', { constraints: [onTable, clearOf(circle(at(4000), 1500))] }],
    ['a stop', { stops: [stop(circle(at(4000), 1500))] }],
  ])('it goes round %s', (_, more) => {
    expect(routeEnd(findFlips(flipping(4, more), at(8000)))).toEqual(at(8000));
  });

  test('a disk that is walled in has no move', () => {
    const cell = { ...onTable, shapes: [circle(FROM, WIDTH)] };
    expect(findFlips(flipping(3, { constraints: [cell] }), at(8000))).toBeUndefined();
  });

  /** Two friends, between whom a disk only just fits at this spot. */
  const gapAt = (x, y) => [-1, 1].map((side) => friendAt(at(x, y + side * (WIDTH + 3))));

  test('one flip finds a gap that only just fits', () => {
    const landing = at(2999, 52);
    const routes = singleFlips(flipping(1, { constraints: gapAt(2999, 52) }));
    expect(Math.min(...routes.map((route) => distance(routeEnd(route), landing)))).toBeLessThan(TOLERANCE);
  });

  test('a disk is reached by the last sliver of its rim', () => {
    const disk = circle(at(11_950, 400), RADIUS);
    const input = flipping(3, { constraints: gapAt(8965, 150), stops: [stop(disk)] });
    const routes = flipsOnto(input, disk);
    expect(routes.length).toBeGreaterThan(0);
    expect(routes.filter((route) => checkFlips(input, route) || !stopAt(input, routeEnd(route)))).toEqual([]);
  });
});
