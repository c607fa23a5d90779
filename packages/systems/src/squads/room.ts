// Where units can deploy. What the table fails to find here may overflow, but is never forbidden to try.
import {
  type Clear,
  type FormationInput,
  findRoom,
  groupOf,
  type Inside,
  perState,
  type Seat,
} from '@sandtable/engine';
import { gapBetween, type Point, pointInside, whole } from '@sandtable/geometry';
import { isAway } from '../blocks/loaded.ts';
import { supposing } from '../common/pieces.ts';
import { zoneOf } from '../common/zones.ts';
import { ONE_GROUP } from './commands/moving.ts';
import { clearOfModels, openGround } from './ground.ts';
import type { SquadsState, Unit } from './state.ts';
import { COHERENCY, forceOf, modelOf, onTable } from './units.ts';

export const DEPLOY = 'deploy';

/** The zone's tip on its long edge, or a rectangle's corner there. Filling it from there leaves the most room for others. */
function tipOf(state: SquadsState, seat: Seat): Point {
  const { shape } = zoneOf(state, seat);
  const { centre } = shape;
  if (shape.kind === 'circle') return { x: Math.abs(centre.x - shape.radius), y: centre.y };
  return whole(
    pointInside(shape, { x: centre.x, y: 2 * centre.y > state.table.depth ? state.table.depth : 0 }, 0),
  );
}

/** A unit is set down in an area. The limits that are too far off to matter are left out, since the search for room tries each. */
export function formationIn(
  state: SquadsState,
  unit: Unit,
  area: Inside,
  spacing: readonly Clear[],
): FormationInput {
  const inReach = [...openGround(state), ...spacing].filter(
    (limit) =>
      limit.kind !== 'clear' || area.shapes.some((shape) => gapBetween(limit.shape, shape) <= limit.distance),
  );
  return {
    kind: 'formation',
    members: unit.members,
    radius: modelOf(state, unit.members[0] ?? '').radius,
    march: null,
    cohesion: ONE_GROUP,
    landmarks: [],
    constraints: [area, ...inReach],
  };
}

export function deploymentOf(state: SquadsState, unit: Unit): FormationInput {
  const { shape } = zoneOf(state, unit.seat);
  const spacing = clearOfModels(state, onTable(state), ({ name }) => ({
    rule: DEPLOY,
    text: `it must deploy more than 2″ from ${name}`,
    distance: COHERENCY,
    exclusive: true,
  }));
  const text = `Every model must be wholly within your ${zoneWord(state)}`;
  return {
    ...formationIn(state, unit, { kind: 'inside', rule: DEPLOY, text, shapes: [shape] }, spacing),
    vacancy: tipOf(state, unit.seat),
  };
}

export function zoneWord({ table }: SquadsState): string {
  return table.zones[0]?.shape.kind === 'circle' ? 'corner' : 'zone';
}

const knownRooms = perState((_: SquadsState) => new Map<string, Point[] | null>());

/** Where the table would put each of a unit's models, if it finds room. */
export function roomFor(state: SquadsState, unit: Unit): Point[] | null {
  const known = knownRooms(state);
  const key = `${unit.seat} ${unit.members.length} ${unit.profile.base}`;
  if (!known.has(key)) known.set(key, findRoom(groupOf(deploymentOf(state, unit)), tipOf(state, unit.seat)));
  return known.get(key) ?? null;
}

export function undeployed(state: SquadsState, seat: Seat): Unit[] {
  return forceOf(state, seat).filter((unit) => !unit.at && !isAway(state, unit));
}

/** The units still to deploy, in the table's order: the widest first, while there is most room. */
export function widestFirst(state: SquadsState, seat: Seat): Unit[] {
  const breadth = ({ profile }: Unit): number => profile.models * profile.base * profile.base;
  return undeployed(state, seat).sort((a, b) => breadth(b) - breadth(a));
}

export function withDeployed(state: SquadsState, unit: Unit, places: readonly Point[]): SquadsState {
  const models = places.map((at, index) => ({ ...modelOf(state, unit.members[index] ?? ''), at }));
  return supposing(state, { ...unit, at: places[0] ?? null }, ...models);
}

/** The units that would overflow if the table deployed all that are left. */
export function leftOver(state: SquadsState, seat: Seat): Unit[] {
  let filled = state;
  for (const unit of widestFirst(state, seat)) {
    const places = roomFor(filled, unit);
    if (places) filled = withDeployed(filled, unit, places);
  }
  return undeployed(filled, seat);
}
