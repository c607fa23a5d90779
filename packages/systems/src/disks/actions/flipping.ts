import {
  baseOf,
  type Clear,
  count,
  type FlipInput,
  type Landmark,
  type Report,
  type Stop,
  say,
} from '@sandtable/engine';
import { circle, overlapping, type Route, routeEnd } from '@sandtable/geometry';
import { clearOfPiece, stayOnTable } from '../../common/ground.ts';
import { enemiesOf, friendsOf } from '../../common/pieces.ts';
import type { Game } from '../flow.ts';
import type { DisksState, Unit } from '../state.ts';
import { deedAt, deedOf, deeds, isBuilding } from '../town.ts';
import { ignoresTerrain, isSolid, isUnder, ravenOf } from '../units.ts';
import { PIN_OVERLAP, setDown } from './landing.ts';

export function clearOf(other: Unit, rule = 'flip'): Clear {
  return clearOfPiece(other, rule, `It may not lie on ${other.name}`);
}

/** One that starts in a Building flips once, whatever its Pace. */
export function isSlowed(state: DisksState, unit: Unit): boolean {
  return !ignoresTerrain(unit) && isBuilding(deedOf(state, unit));
}

export function paceOf(unit: Unit): number {
  const { pace, ability } = unit.profile;
  return pace + (ability === 'fleet-footed' ? 1 : 0) + (isUnder(unit, 'spirit-of-wolf') ? 2 : 0);
}

function stopsFor(state: DisksState, unit: Unit): Stop[] {
  const enemies = enemiesOf(state, unit).map((enemy): Stop => {
    return { rule: 'pin', text: `A disk stops when it lands on ${enemy.name}`, shape: baseOf(enemy) };
  });
  const buildings = (ignoresTerrain(unit) ? [] : deeds(state).filter(isBuilding)).map((deed): Stop => {
    return {
      rule: 'buildings',
      text: `A disk stops when it enters the ${deed.name}`,
      shape: deed.shape,
      byCentre: true,
    };
  });
  return [...enemies, ...buildings];
}

function landmarksFor(state: DisksState, unit: Unit): Landmark[] {
  const enemies = enemiesOf(state, unit).filter(isSolid);
  const middles = deeds(state).map(({ shape }) => circle(shape.centre, 0));
  return [
    ...enemies.map((enemy) => ({ rule: 'pin', shape: baseOf(enemy), distance: -PIN_OVERLAP })),
    ...middles.map((shape) => ({ rule: 'deeds', shape, distance: -unit.radius })),
  ];
}

export function flipInput(state: DisksState, unit: Unit): FlipInput {
  const base = baseOf(unit);
  const raven = ravenOf(state);
  // What he has just summoned lies on him, and need be clear of him only when its move ends.
  const isBarredByRaven = raven && !overlapping(base, baseOf(raven));
  return {
    kind: 'flip',
    from: base.centre,
    radius: unit.radius,
    limit: isSlowed(state, unit)
      ? { rule: 'buildings', flips: 1, name: 'starting in a Building' }
      : { rule: 'flip', flips: paceOf(unit), name: 'its Pace' },
    constraints: [
      stayOnTable(state.table, 'flip'),
      ...(isBarredByRaven ? [{ ...clearOf(raven, 'raven'), throughout: true } as const] : []),
      ...friendsOf(state, unit).map((friend) => clearOf(friend)),
    ],
    stops: stopsFor(state, unit),
    landmarks: landmarksFor(state, unit),
  };
}

export function flipAlong(
  game: Game,
  unit: Unit,
  route: Route,
  script?: Pick<Report, 'rule' | 'detail'>,
): void {
  const flips = route.length - 1;
  const [from, to] = [route[0], routeEnd(route)].map((point) => deedAt(game.state, point));
  const where = to && to !== from ? `, into the ${to.name}` : '';
  const also = [
    'flip',
    !ignoresTerrain(unit) && [from, to].some(isBuilding) && 'buildings',
    unit.profile.ability === 'fleet-footed' && flips > unit.profile.pace && 'fleet-footed',
  ].filter((rule) => typeof rule === 'string');
  setDown(game, unit, routeEnd(route), {
    rule: script?.rule ?? 'boot',
    ...script,
    also,
    text: say`${unit} makes ${count(flips, 'flip')}${where}`,
    show: { kind: 'flips', piece: unit.id, route },
  });
}
