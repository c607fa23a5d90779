import { add, boxBetween, circle, distance, routeEnd, routeLength, subtract } from '@sandtable/geometry';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judge } from '../../referee/judge.ts';
import { anyFooting, anyPoint, clearOf, SEEDED, SIDE } from '../../testing/ground.ts';
import { BASE, LINK, line, PACE, squad } from '../../testing/squad.ts';
import { isLegalSpot } from '../place/solve.ts';
import { answerOf, checkFormation, groupsOf, routesOf } from './check.ts';
import { findFormation, placeInRanks } from './solve.ts';

const MIDDLE = { x: SIDE / 2, y: SIDE / 2 };
const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const box = (left, top, right, bottom) => clearOf(boxBetween({ x: left, y: top }, { x: right, y: bottom }));
const ends = (routes) => routes.map(routeEnd);

/** As the referee sees it, so whole coordinates and true starts are checked too. */
function refusal(input, routes) {
  const command = { offer: 'go', routes: answerOf(input, routes) };
  expect(routesOf(input, command)).toEqual(routes);
  return judge({ offers: [{ id: 'go', input }] }, command).refusal;
}

const anyHops = fc.array(fc.tuple(fc.nat(), between(0, 359), between(2 * BASE + 1, 2 * BASE + LINK - 1)), {
  maxLength: 9,
  size: 'max',
});

/** A straggling group: each base is linked to some earlier one, and is left out if it has no room. */
function straggle(start, hops, constraints) {
  const spots = [start];
  for (const [anchor, angle, far] of hops) {
    const step = { x: Math.round(far * Math.cos(angle)), y: Math.round(far * Math.sin(angle)) };
    const spot = add(spots[anchor % spots.length], step);
    const isFree = spots.every((other) => distance(spot, other) >= 2 * BASE);
    if (isFree && isLegalSpot({ radius: BASE, constraints }, spot)) spots.push(spot);
  }
  return spots;
}

describe('a drag', () => {
  it('from any legal position to any goal is legal, and nearly always gets somewhere', () => {
    let stuck = 0;
    fc.assert(
      fc.property(
        anyFooting,
        anyPoint,
        anyHops,
        fc.nat(),
        anyPoint,
        ({ constraints }, start, hops, lead, goal) => {
          fc.pre(isLegalSpot({ radius: BASE, constraints }, start));
          const input = squad(straggle(start, hops, constraints), constraints);
          const routes = findFormation(input, lead % input.members.length, goal);
          expect(refusal(input, routes)).toBeUndefined();
          if (routes.every((route) => routeLength(route) < BASE)) stuck += 1;
        },
      ),
      SEEDED,
    );
    expect(stuck).toBeLessThan(SEEDED.numRuns / 20);
  });

  it('keeps its shape exactly on open ground, and ends at the goal or at full stretch toward it', () => {
    fc.assert(
      fc.property(anyHops, fc.nat(), anyPoint, (hops, pick, goal) => {
        const from = straggle(MIDDLE, hops, []);
        const lead = pick % from.length;
        const to = ends(findFormation({ ...squad(from), constraints: [] }, lead, goal));
        const shift = subtract(to[lead], from[lead]);
        expect(to).toEqual(from.map((spot) => add(spot, shift)));
        expect(distance(to[lead], goal)).toBeLessThan(Math.max(0, distance(from[lead], goal) - PACE) + 3);
      }),
      SEEDED,
    );
  });

  it('flows round a wall, and forms up behind it', () => {
    const input = squad(line(13_000, 10_000, 3), [box(14_000, 12_000, 16_000, 12_500)]);
    const routes = findFormation(input, 1, { x: 15_000, y: 15_000 });
    expect(refusal(input, routes)).toBeUndefined();
    expect(ends(routes)).toEqual(line(13_000, 15_000, 3));
    expect(routes.map((route) => route.length > 2)).toEqual([false, true, false]);
  });

  it('moves only the member whose place is taken', () => {
    const input = squad(line(11_000, 10_000, 3), [clearOf(circle({ x: 15_000, y: 15_000 }, 300))]);
    const routes = findFormation(input, 0, { x: 11_000, y: 15_000 });
    expect(refusal(input, routes)).toBeUndefined();
    expect(ends(routes).slice(0, 2)).toEqual(line(11_000, 15_000, 2));
    expect(distance(routeEnd(routes[2]), { x: 15_000, y: 15_000 })).toBeLessThan(1000);
  });

  it('files through a gap that is one base wide', () => {
    const input = squad(line(13_000, 10_000, 3), [
      box(0, 11_500, 14_400, 12_000),
      box(15_600, 11_500, SIDE, 12_000),
    ]);
    const routes = findFormation(input, 1, { x: 15_000, y: 14_500 });
    expect(refusal(input, routes)).toBeUndefined();
    expect(ends(routes).map(({ y }) => y > 12_000)).toEqual([true, true, true]);
  });

  it('stops at a wall that it cannot get round', () => {
    const input = squad(line(13_000, 10_000, 3), [box(0, 13_000, SIDE, 13_500)]);
    const routes = findFormation(input, 1, { x: 15_000, y: 17_000 });
    expect(refusal(input, routes)).toBeUndefined();
    expect(ends(routes).map(({ y }) => y > 11_500 && y <= 12_500)).toEqual([true, true, true]);
  });
});

describe('a drag that parts a formation', () => {
  it('takes the lead’s half, and leaves the other where it stands', () => {
    const from = line(10_000, 10_000, 4);
    const routes = findFormation(squad(from, [], 2), 3, { x: 16_000, y: 16_000 });
    expect(ends(routes)).toEqual([...from.slice(0, 2), ...line(14_000, 16_000, 2)]);
  });

  it('gives two legal groups on open ground, from any shape and toward any goal', () => {
    fc.assert(
      fc.property(anyHops, fc.nat(), anyPoint, (hops, lead, goal) => {
        const input = { ...squad(straggle(MIDDLE, hops, []), [], 2), constraints: [] };
        fc.pre(input.members.length > 1);
        const routes = findFormation(input, lead % input.members.length, goal);
        expect(refusal(input, routes)).toBeUndefined();
        expect(groupsOf(input, routes)).toHaveLength(2);
      }),
      SEEDED,
    );
  });
});

describe('mustering', () => {
  it('sets bases down in close ranks about a point', () => {
    const [first, ...ring] = ends(placeInRanks(squad(7), MIDDLE));
    expect(first).toEqual(MIDDLE);
    expect(Math.max(...ring.map((spot) => distance(spot, MIDDLE)))).toBeLessThan(2 * BASE + 300);
  });

  it('is legal whenever it finds room, which it does round any free spot but the tightest', () => {
    let failures = 0;
    fc.assert(
      fc.property(anyFooting, anyPoint, between(1, 10), ({ constraints }, centre, count) => {
        const input = squad(count, constraints);
        fc.pre(isLegalSpot(input, centre));
        const routes = placeInRanks(input, centre);
        if (routes) expect(refusal(input, routes)).toBeUndefined();
        else failures += 1;
      }),
      SEEDED,
    );
    expect(failures).toBeLessThan(SEEDED.numRuns / 20);
  });

  const pen = { kind: 'inside', rule: 'pen', text: '', shapes: [circle(MIDDLE, 1000)] };

  it('finds nothing where they do not fit', () => {
    expect([1, 3].map((count) => placeInRanks(squad(count, [pen]), MIDDLE))).toEqual([[[MIDDLE]], null]);
  });

  it('still shows a drag every base where they do not fit, so that it can be refused', () => {
    const routes = findFormation(squad(3, [pen]), 0, MIDDLE);
    expect([routes.length, checkFormation(squad(3, [pen]), routes).rule]).toEqual([3, 'pen']);
  });
});
