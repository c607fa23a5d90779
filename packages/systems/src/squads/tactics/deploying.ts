// The fastest units go to the front of the corner, as long as that leaves room for the rest.
import {
  type Command,
  type Decision,
  type Idea,
  isLegalSpot,
  muster,
  type Offer,
  type Random,
  type Seat,
} from '@sandtable/engine';
import { degrees, direction, type Point, type Route, routeEnd, whole } from '@sandtable/geometry';
import { best, sum } from '../../common/best.ts';
import { supposing } from '../../common/pieces.ts';
import { zoneOf } from '../../common/zones.ts';
import { deploymentOf, roomFor, widestFirst } from '../deployment.ts';
import type { SquadsState, Unit } from '../state.ts';
import { COHERENCY, forceOf, modelOf } from '../units.ts';
import { squared } from './curves.ts';

/** Places on the corner's rim, in degrees from the long edge. The objectives lie nearest the first. */
const BEARINGS = [35, 8, 62, 85];
const JITTER = 6;
/** A force that needs more of its corner than this will overflow whatever is done. */
const CROWDED = 1.5;

function withDeployed(state: SquadsState, unit: Unit, routes: readonly Route[]): SquadsState {
  const models = routes.map((route, index) => ({
    ...modelOf(state, unit.members[index] ?? ''),
    at: routeEnd(route),
  }));
  return supposing(state, { ...unit, at: models[0]?.at ?? null }, ...models);
}

/** Whether the table could find room for every unit that is left. */
function restFit(state: SquadsState, seat: Seat): boolean {
  const [next] = widestFirst(state, seat);
  if (!next) return true;
  const routes = roomFor(state, next, deploymentOf(state, next));
  return !!routes && restFit(withDeployed(state, next, routes), seat);
}

/** The radius of a unit in close ranks. */
function girthOf(state: SquadsState, { members }: Unit): number {
  return 1.15 * Math.sqrt(members.length) * modelOf(state, members[0] ?? '').radius;
}

function isCrowded(state: SquadsState, seat: Seat): boolean {
  const needed = sum(forceOf(state, seat), (unit) => squared(girthOf(state, unit) + COHERENCY / 2));
  return needed > (CROWDED * squared(zoneOf(state, seat).shape.radius)) / 4;
}

function onRim(state: SquadsState, unit: Unit, bearing: number): Point {
  const { centre, radius } = zoneOf(state, unit.seat).shape;
  const { x, y } = direction(degrees(bearing));
  const out = radius - girthOf(state, unit);
  return { x: Math.abs(centre.x - out * x), y: Math.abs(centre.y - out * y) };
}

function deployNext(state: SquadsState, { seat, offers }: Decision, random: Random): Command | undefined {
  const offerFor = ({ id }: Unit): Offer | undefined =>
    offers.find(({ piece, unavailable }) => piece === id && !unavailable);
  const waiting = widestFirst(state, seat).filter(offerFor);
  const commandFor = (unit: Unit, routes: readonly Route[]): Command => ({
    offer: offerFor(unit)?.id ?? '',
    routes,
  });
  const fastest = best(
    waiting,
    ({ profile }) => profile.move,
    ({ threat }) => threat,
  );
  const [widest] = waiting;
  if (!fastest || !widest) return undefined;

  const crowded = isCrowded(state, seat);
  const input = deploymentOf(state, fastest);
  for (const bearing of crowded ? [] : BEARINGS) {
    const wish = onRim(state, fastest, bearing + JITTER * (random() - 0.5));
    const routes = isLegalSpot(input, whole(wish)) && muster(input, whole(wish));
    if (routes && restFit(withDeployed(state, fastest, routes), seat)) return commandFor(fastest, routes);
  }
  // The table's own packing wastes least room.
  const unit = crowded
    ? (best(
        waiting,
        ({ threat }) => threat,
        ({ profile }) => profile.move,
      ) ?? widest)
    : widest;
  const routes = roomFor(state, unit, deploymentOf(state, unit));
  return routes ? commandFor(unit, routes) : undefined;
}

export function deploymentIdeas(state: SquadsState, decision: Decision, random: Random): Idea[] {
  return [{ promise: 0, command: () => deployNext(state, decision, random) }];
}
