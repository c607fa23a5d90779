import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRoute, routesFrom } from './detour.ts';
import { legs, routeEnd, routeLength } from './route.ts';
import { circle, distanceTo } from './shape.ts';
import { always, anyPoint, anyShape, between } from './testing/arbitraries.ts';
import { along } from './testing/naive.ts';

const anywhere = () => true;
const from = { x: -10_000, y: 0 };
const to = { x: 10_000, y: 0 };
const pillar = { shape: circle({ x: 0, y: 0 }, 3500), clearance: 1500 };

const anyObstacles = fc.array(fc.record({ shape: anyShape, clearance: between(100, 1500) }), {
  minLength: 2,
  maxLength: 5,
});
const anyGoals = fc.array(anyPoint, { minLength: 4, maxLength: 4 });

/** Checks routes from one free start to several goals, and that a good many had to go round something. */
function forAnyRoute(check): void {
  let detours = 0;
  always(
    fc.property(
      anyObstacles,
      anyPoint,
      anyGoals,
      between(10_000, 40_000),
      (obstacles, start, goals, limit) => {
        fc.pre(obstacles.every(({ shape, clearance }) => distanceTo(shape, start) >= clearance));
        const routeTo = routesFrom(start, obstacles, anywhere, limit);
        for (const goal of goals) {
          const route = routeTo(goal);
          if (route?.length > 2) detours += 1;
          check({ route, obstacles, start, goal, limit });
        }
      },
    ),
    150,
  );
  expect(detours).toBeGreaterThan(50);
}

test('a route may be exactly as long as the limit', () => {
  expect([19_999, 20_000].map((limit) => routesFrom(from, [], anywhere, limit)(to))).toEqual([
    null,
    [from, to],
  ]);
});

test('the limit is on the way round, and not the straight line', () => {
  expect(routesFrom(from, [pillar], anywhere, 22_000)(to)).toBeNull();
  expect(routeEnd(routesFrom(from, [pillar], anywhere, 23_000)(to))).toEqual(to);
});

test('the route to the start is that one point', () => {
  expect(routesFrom(from, [pillar], anywhere, 0)(from)).toEqual([from]);
});

test.each([1, -1])('a route turns only where it is allowed to', (side) => {
  const route = routesFrom(from, [pillar], ({ y }) => y * side > 0, 30_000)(to);
  expect(new Set(route.slice(1, -1).map(({ y }) => Math.sign(y)))).toEqual(new Set([side]));
});

test('every route joins its ends, within the limit and clear of every obstacle', () => {
  forAnyRoute(({ route, obstacles, start, goal, limit }) => {
    if (!route) return;
    const points = legs(route).flatMap(([a, b]) => along(a, b, 40));
    const margins = obstacles.flatMap(({ shape, clearance }) =>
      points.map((point) => distanceTo(shape, point) - clearance),
    );
    expect([route[0], routeEnd(route)]).toEqual([start, goal]);
    expect(routeLength(route)).toBeLessThanOrEqual(limit);
    expect(Math.min(...margins)).toBeGreaterThan(-1e-6);
  });
});

test('a route is as short as `findRoute`’s, and is missing only if that is too long', () => {
  forAnyRoute(({ route, obstacles, start, goal, limit }) => {
    const single = findRoute(start, goal, obstacles, anywhere);
    if (single && routeLength(single) <= limit)
      expect(routeLength(route)).toBeCloseTo(routeLength(single), 6);
    else expect(route).toBeNull();
  });
});
