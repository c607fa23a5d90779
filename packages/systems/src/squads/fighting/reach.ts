import type { Mark } from '@sandtable/engine';
import { add, degrees, direction, distance, type Point, scale } from '@sandtable/geometry';
import type { SquadsState, Unit } from '../state.ts';
import { basesOf } from '../units.ts';
import { expectedWounds, linesOfFire } from './odds.ts';
import { rangeOf, volleyOf } from './volley.ts';

const STEPS = 180;
const BEARINGS = Array.from({ length: STEPS + 1 }, (_, step) => direction(degrees((360 * step) / STEPS)));

/** The unbroken stretches of a list's points that pass a test. */
function runsOf(points: readonly Point[], passes: (point: Point) => boolean): Point[][] {
  const runs: Point[][] = [[]];
  for (const point of points) {
    if (passes(point)) runs.at(-1)?.push(point);
    else runs.push([]);
  }
  return runs;
}

/** The edge of all the ground that a unit's longest weapon reaches, whether or not it is in sight. */
function rangeMarks(state: SquadsState, unit: Unit): Mark[] {
  const bases = basesOf(state, unit);
  return bases.flatMap((base) => {
    const reach = base.radius + rangeOf(unit);
    const rim = BEARINGS.map((bearing) => add(base.centre, scale(bearing, reach)));
    const isOutermost = (point: Point): boolean =>
      bases.every((other) => other === base || distance(other.centre, point) >= reach);
    return runsOf(rim, isOutermost).flatMap(([first, ...rest]): Mark[] =>
      first && rest.length > 0 ? [{ kind: 'route', tone: 'plain', route: [first, ...rest] }] : [],
    );
  });
}

/** How far a unit shoots, and the wounds to expect on each enemy that it can shoot at. */
export function reachMarks(state: SquadsState, unit: Unit, enemies: readonly Unit[]): Mark[] {
  const shots = enemies.flatMap((target): Mark[] => {
    const volley = volleyOf(state, unit, target, false);
    // One true line of fire stands for them all: one between the units' middles could cross a ruin.
    const [line] = linesOfFire(volley, 'good');
    return line && !target.overflow ? [{ ...line, label: `${expectedWounds(volley)} wounds` }] : [];
  });
  return [...rangeMarks(state, unit), ...shots];
}
