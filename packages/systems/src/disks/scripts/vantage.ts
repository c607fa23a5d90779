// A shot or a pin begins and ends at a line or a circle, so if any spot gives one, a spot where those cross does.
import { baseOf, checkFlips, type FlipInput, SAFETY_MARGIN, singleFlips } from '@sandtable/engine';
import {
  add,
  circle,
  crossings,
  type Edge,
  heading,
  inches,
  outline,
  type Point,
  type Route,
  scale,
  segment,
  whole,
} from '@sandtable/geometry';
import type { DisksState, Unit } from '../state.ts';
import { deeds, holds, isBuilding } from '../town.ts';
import { ravenOf } from '../units.ts';

/** Just to either side of each line along which a point comes into view. */
export function edgesOfSight(state: DisksState, point: Point): Edge[] {
  const raven = ravenOf(state);
  const walls = deeds(state).filter((deed) => isBuilding(deed) && !holds(deed, point));
  const screens = [...walls.map(({ shape }) => shape), ...(raven ? [baseOf(raven)] : [])];
  return screens
    .flatMap((screen) => outline(point, screen))
    .flatMap((vector) => {
      const along = heading(point, add(point, vector));
      return [SAFETY_MARGIN, -SAFETY_MARGIN].map((aside) => {
        const from = add(point, scale({ x: along.y, y: -along.x }, aside));
        return segment(from, add(from, scale(along, state.table.width + state.table.depth)));
      });
    });
}

/** Where a unit's centre is when it can just shoot a target: at its full range, or round a corner. */
export function edgesOfShot(state: DisksState, unit: Unit, target: Pick<Unit, 'at' | 'radius'>): Edge[] {
  const { shootin } = unit.profile;
  if (!shootin || !target.at) return [];
  const reach = unit.radius + inches(shootin.range) + target.radius;
  return [circle(target.at, reach - SAFETY_MARGIN), ...edgesOfSight(state, target.at)];
}

/** Where a unit's centre is when it lies so far over an enemy. */
export function edgeOfPin(unit: Unit, enemy: Unit, overlap = SAFETY_MARGIN): Edge {
  return circle(baseOf(enemy).centre, enemy.radius + unit.radius - overlap);
}

/** Legal moves of one flip: all the way round, and onto each of the edges. */
export function flipsMeeting(input: FlipInput, edges: readonly Edge[]): Route[] {
  const ring = circle(input.from, 2 * input.radius);
  const exact = edges.flatMap((edge) => crossings(ring, edge)).map((at): Route => [input.from, whole(at)]);
  return [...singleFlips(input), ...exact.filter((route) => !checkFlips(input, route))];
}
