// The fastest units go to the front of the corner, as long as that leaves room for the rest.
import {
  type Command,
  type Decision,
  type Idea,
  isLegalSpot,
  muster,
  type Random,
  type Seat,
} from '@sandtable/engine';
import { degrees, direction, type Point, type Route, routeEnd, whole } from '@sandtable/geometry';
import { supposing } from '../../common/pieces.ts';
import { sum } from '../../common/sum.ts';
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
  return whole({ x: Math.abs(centre.x - out * x), y: Math.abs(centre.y - out * y) });
}

function deploy({ id }: Unit, routes: readonly Route[]): Command {
  return { offer: `deploy:${id}`, routes };
}

/** Where the table would put it, which wastes least room. */
function packed(state: SquadsState, unit: Unit): Command | undefined {
  const routes = roomFor(state, unit, deploymentOf(state, unit));
  return routes ? deploy(unit, routes) : undefined;
}

function deployNext(state: SquadsState, { seat, offers }: Decision, random: Random): Command | undefined {
  const waiting = widestFirst(state, seat).filter(({ id }) =>
    offers.some(({ piece, unavailable }) => piece === id && !unavailable),
  );
  const [widest] = waiting;
  const [fastest] = waiting.toSorted((a, b) => b.profile.move - a.profile.move);
  const [dearest] = waiting.toSorted((a, b) => b.threat - a.threat || b.profile.move - a.profile.move);
  if (!widest || !fastest || !dearest) return undefined;
  if (isCrowded(state, seat)) return packed(state, dearest);

  const input = deploymentOf(state, fastest);
  for (const bearing of BEARINGS) {
    const wish = onRim(state, fastest, bearing + JITTER * (random() - 0.5));
    const routes = isLegalSpot(input, wish) && muster(input, wish);
    if (routes && restFit(withDeployed(state, fastest, routes), seat)) return deploy(fastest, routes);
  }
  return packed(state, widest);
}

export function deploymentIdeas(state: SquadsState, decision: Decision, random: Random): Idea[] {
  return [{ promise: 0, command: () => deployNext(state, decision, random) }];
}
