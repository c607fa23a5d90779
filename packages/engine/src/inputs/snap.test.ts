import { circle, distance, gap, routeEnd, routeLength, touching } from '@sandtable/geometry';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyFooting, anyPoint, clearOf, onTable, RADIUS, SEEDED } from '../testing/ground.ts';
import { checkRoute } from './path/check.ts';
import { steer } from './path/solve.ts';
import { isLegalSpot } from './place/solve.ts';
import { settle } from './snap.ts';

const PULL = 400;
const post = circle({ x: 15_000, y: 15_000 }, 1500);
const from = { x: 3000, y: 15_000 };
const east = (x) => ({ x, y: 15_000 });
const base = (point) => circle(point, RADIUS);

function path(changes) {
  const allowances = [
    { rule: 'walk', name: 'Walk', length: 16_000 },
    { rule: 'run', name: 'Run', length: 24_000 },
  ];
  return {
    kind: 'path',
    from,
    radius: RADIUS,
    allowances,
    constraints: [onTable],
    landmarks: [],
    ...changes,
  };
}

const toContact = path({
  constraints: [onTable, clearOf(post)],
  landmarks: [{ rule: 'contact', shape: post, distance: 0 }],
});

describe('settle', () => {
  test('open ground is taken as pointed at', () => {
    expect(settle(toContact, { x: 6000.4, y: 7000 }, PULL)).toEqual({ x: 6000, y: 7000 });
  });

  test('pointing near a piece, from any side, snaps to legal contact', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 0, max: 359 }),
        fc.integer({ min: -1000, max: PULL - 1 }),
        (angle, off) => {
          const [x, y] = [Math.cos, Math.sin].map(
            (trig) => 15_000 + (3000 + off) * trig((angle * Math.PI) / 180),
          );
          const spot = settle(toContact, { x, y }, PULL);
          expect([touching(base(spot), post), isLegalSpot(toContact, spot)]).toEqual([true, true]);
        },
      ),
      SEEDED,
    );
  });

  test('pointing at a piece whose near side is barred means as little further round as is clear', () => {
    const barrel = clearOf(circle({ x: 12_000, y: 16_900 }, 500));
    const barred = { ...toContact, constraints: [...toContact.constraints, barrel] };
    const spot = settle(barred, post.centre, PULL);
    expect([touching(base(spot), post), isLegalSpot(barred, spot)]).toEqual([true, true]);
    expect(distance(spot, east(12_000))).toBeLessThan(300);
  });

  test('pointing at the piece itself means the side that is reached first', () => {
    expect(settle(toContact, east(16_000), PULL)).toEqual(east(11_998));
  });

  test('a snap to a range keeps to the side of it that was pointed at', () => {
    const input = path({ landmarks: [{ rule: 'range', shape: post, distance: 5000 }] });
    const gaps = [7100, 6900].map((x) => gap(base(settle(input, east(x), PULL)), post));
    expect(gaps).toEqual([4998, 5002]);
  });

  test('a base is moved only to a legal spot, and never far', () => {
    fc.assert(
      fc.property(anyFooting, anyPoint, (footing, point) => {
        const spot = settle({ kind: 'place', landmarks: [], ...footing }, point, PULL);
        expect(distance(spot, point) === 0 || isLegalSpot(footing, spot)).toBe(true);
        expect(distance(spot, point)).toBeLessThanOrEqual(PULL + RADIUS);
      }),
      SEEDED,
    );
  });
});

describe('steer', () => {
  test('it goes round what is in the way', () => {
    const route = steer(toContact, [], east(22_000), 0);
    expect([routeEnd(route), checkRoute(toContact, route)]).toEqual([east(22_000), undefined]);
    expect(route.length).toBeGreaterThan(2);
  });

  test('it keeps the corners that were set', () => {
    const corner = { x: 3000, y: 9000 };
    expect(steer(path(), [corner], east(9000), 0)).toEqual([from, corner, east(9000)]);
  });

  test('it stops at a shorter allowance that is only just overshot, and at the longest', () => {
    const lengths = [16_000 + PULL, 16_001 + PULL, 25_000].map((far) =>
      routeLength(steer(path(), [], east(from.x + far), PULL)),
    );
    expect(lengths).toEqual([16_000, 16_001 + PULL, 24_000]);
  });

  test('it does not stop short of a landmark', () => {
    const input = path({ landmarks: [{ rule: 'contact', shape: circle(east(22_102), 1500), distance: 0 }] });
    expect(routeEnd(steer(input, [], east(19_100), PULL))).toEqual(east(19_100));
  });

  test('a route is never too long, and a detour is legal even when it is cut short', () => {
    let detours = 0;
    fc.assert(
      fc.property(anyFooting, anyPoint, anyPoint, (footing, start, goal) => {
        fc.pre(isLegalSpot(footing, start) && isLegalSpot(footing, goal));
        const input = path({ ...footing, from: start });
        const route = steer(input, [], goal, PULL);
        expect(routeLength(route)).toBeLessThanOrEqual(24_000);
        if (route.length === 2) return;
        detours += 1;
        expect(checkRoute(input, route)).toBeUndefined();
      }),
      SEEDED,
    );
    expect(detours).toBeGreaterThan(20);
  });
});
