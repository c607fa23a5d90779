import {
  type BaseLimits,
  baseOf,
  type Constraint,
  freeGround,
  hasSpot,
  isLegalSpot,
  nearestSpot,
  SAFETY_MARGIN,
} from '@sandtable/engine';
import {
  crossings,
  distance,
  distanceTo,
  type Edge,
  edgesAround,
  extentOf,
  inches,
  nearestOnEdge,
  type Point,
  TOLERANCE,
  whole,
} from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { stayOnTable } from '../../common/ground.ts';
import { between, inPlay } from '../../common/pieces.ts';
import { clearOf } from '../actions/flipping.ts';
import { landsOn, PIN_OVERLAP } from '../actions/landing.ts';
import { targetsOf } from '../actions/shooting.ts';
import type { Deed } from '../deeds.ts';
import { ATTACKER, type DisksState, type Unit } from '../state.ts';
import { holds, homeOf, unitsIn } from '../town.ts';
import { closestTo } from '../units.ts';
import { edgeOfPin, edgesOfShot } from './vantage.ts';

/** Its centre keeps this far inside if it can, so that anyone can see which Deed it is in. */
const MARGIN = inches(0.2);

/** A defender may be set down on an attacker that is inside the Deed, and on nobody else. */
function limitsAt(state: DisksState, unit: Unit, deed: Deed, ...place: Constraint[]): BaseLimits {
  const inside = unitsIn(state, deed, ATTACKER);
  const others = inPlay(state).filter((other) => !inside.includes(other));
  return {
    radius: unit.radius,
    constraints: [...place, stayOnTable(state.table, 'flip'), ...others.map((other) => clearOf(other))],
  };
}

export function inside({ shape }: Deed): Constraint {
  return { kind: 'inside', rule: 'deeds', text: 'It must be in the Deed', shapes: [shape], byCentre: true };
}

export function touching({ shape }: Deed): Constraint {
  return { kind: 'near', rule: 'deeds', text: 'it must touch the Deed', shape, distance: TOLERANCE };
}

function anySpot(state: DisksState, limits: BaseLimits, { shape }: Deed): Point | null {
  return nearestSpot(limits, shape.centre, state.table.width + state.table.depth);
}

export function hasRoom(state: DisksState, unit: Unit, deed: Deed, place = inside): boolean {
  return hasSpot(limitsAt(state, unit, deed, place(deed)), state.table);
}

export function isWellInside({ shape }: Deed, at: Point): boolean {
  return distanceTo(shape, at) <= -MARGIN;
}

/** The legal spots where edges cross, and where each comes nearest to the goal. */
function criticalSpots(limits: BaseLimits, goal: Point, edges: readonly Edge[]): Point[] {
  const ground = freeGround(limits, goal);
  const spots = edges
    .flatMap((edge, index) => [
      nearestOnEdge(edge, goal),
      ...[...ground.edges, ...edges.slice(0, index)].flatMap((other) => crossings(edge, other)),
    ])
    .map(whole);
  return [...ground.spots, ...spots.filter((spot) => isLegalSpot(limits, spot))];
}

/**
 * Where a defender could be set down: in the Deed, touching it if it is full, or else as near as there is room.
 * Every patch of that ground that the edges mark off has a spot in the list.
 */
export function spotsAt(
  state: DisksState,
  unit: Unit,
  deed: Deed,
  goal: Point,
  edges: readonly Edge[],
): Point[] {
  const { shape } = deed;
  const isNear = (edge: Edge): boolean =>
    distance(nearestOnEdge(edge, shape.centre), shape.centre) <= extentOf(shape) + unit.radius;
  const wanted = [...edges.filter(isNear), ...edgesAround(shape, -MARGIN - SAFETY_MARGIN)];
  for (const place of [inside(deed), touching(deed)]) {
    const limits = limitsAt(state, unit, deed, place);
    const spot = anySpot(state, limits, deed);
    if (spot) return [...criticalSpots(limits, goal, wanted), spot];
  }
  const spot = anySpot(state, limitsAt(state, unit, deed), deed);
  return spot ? [spot] : [];
}

/** For the log: "in the Saloon", or "beside the Saloon, which is full". */
export function describePlace(deed: Deed, at: Point): string {
  return holds(deed, at) ? `in the ${deed.name}` : `beside the ${deed.name}, which is full`;
}

/** On an attacker if it can; else where it has a shot, from as far off as it can; else toward the enemy. */
export function aggressiveSpot(state: DisksState, unit: Unit, deed: Deed): Point | undefined {
  const attackers = inPlay(state, ATTACKER);
  const enemyFrom = (at: Point): Point => {
    const enemy = closestTo({ ...unit, at }, attackers);
    return enemy ? baseOf(enemy).centre : homeOf(state, ATTACKER).shape.centre;
  };
  const fromEnemy = (at: Point): number => distance(at, enemyFrom(at));
  const spotsOn = (edges: Edge[]): Point[] => spotsAt(state, unit, deed, enemyFrom(deed.shape.centre), edges);
  const isPlain = (at: Point): boolean => isWellInside(deed, at);

  const spots = spotsOn(
    unitsIn(state, deed, ATTACKER).flatMap((enemy) => [
      edgeOfPin(unit, enemy),
      edgeOfPin(unit, enemy, PIN_OVERLAP),
    ]),
  );
  const pins = spots.flatMap((at) => {
    const pinned = landsOn(state, unit, at);
    return pinned ? { at, overlap: -between({ ...unit, at }, pinned) } : [];
  });
  const pin = best(
    pins,
    ({ at }) => isPlain(at),
    ({ overlap }) => -Math.abs(overlap - PIN_OVERLAP),
  );
  if (pin) return pin.at;

  const shots = attackers
    .flatMap((enemy) => spotsOn(edgesOfShot(state, unit, enemy)))
    .filter((at) => targetsOf(state, { ...unit, at }).length > 0);
  return best(shots, isPlain, fromEnemy) ?? best(spots, isPlain, (at) => -fromEnemy(at));
}
