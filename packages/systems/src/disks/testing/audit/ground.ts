import {
  apart,
  gap,
  gapToShape,
  hasMoved,
  isWhollyIn,
  onTable,
  ROUNDING,
  TOUCH,
} from '../../../testing/tape.ts';
import { buildingsOf, canBrawl, homeOf, isIn, isLocked, overlap, sideOf } from './town.ts';

const tableOf = ({ table: { width, depth } }) => ({ centre: { x: width / 2, y: depth / 2 }, width, depth });

export function* standing({ after }) {
  const units = onTable(after);
  for (const unit of units) {
    const under = units.filter((other) => other !== unit && overlap(unit, other));
    if (!isWhollyIn(unit, tableOf(after))) yield `${unit.id} is off the table`;
    if (under.some(({ seat }) => seat === unit.seat)) yield `${unit.id} overlaps a friend`;
    if (under.some(({ kind }) => kind === 'raven')) yield `${unit.id} overlaps Raven`;
    const pinned = under.find(({ id, seat }) => id === unit.pins && seat !== unit.seat);
    if (unit.pins && !(pinned && [unit, pinned].every(canBrawl) && unit.layer > pinned.layer))
      yield `${unit.id} pins what it does not lie on`;
  }
}

const isIndoors = (state, { kind }, at) =>
  !['whirlwind', 'prairie-tick'].includes(kind) && buildingsOf(state).some((deed) => isIn(deed, at));

function flipsAllowed(state, unit): number {
  if (isIndoors(state, unit, unit.at)) return 1;
  const { pace, ability } = unit.profile;
  return pace + (ability === 'fleet-footed' ? 1 : 0) + (unit.spells.includes('spirit-of-wolf') ? 2 : 0);
}

function* routeProblems(state, unit, route) {
  const { id, radius } = unit;
  if (route.length - 1 > flipsAllowed(state, unit)) yield `${id} made too many flips`;
  if (route.slice(1).some((to, flip) => Math.abs(apart(route[flip], to) - 2 * radius) > TOUCH))
    yield `${id} made a flip that was not its own width`;
  for (const at of route.slice(1, -1)) {
    const under = onTable(state).filter((other) => overlap({ at, radius }, other));
    const isBarred = (other) => other.seat !== unit.seat || (other.kind === 'raven' && !overlap(unit, other));
    if (under.some(isBarred) || isIndoors(state, unit, at)) yield `${id} did not stop`;
  }
}

/** A disk that has come down on enemies, and lived, pins the nearest. */
function* landingProblems(state, unit, after) {
  const under = sideOf(state, 1 - unit.seat).filter((enemy) => canBrawl(enemy) && overlap(unit, enemy));
  const nearest = under.filter((enemy) =>
    under.every((other) => gap(unit, enemy) <= gap(unit, other) + TOUCH),
  );
  const { at, pins } = after.pieces[unit.id];
  if (at && under.length > 0 && !nearest.some(({ id }) => id === pins))
    yield `${unit.id} should pin ${nearest[0].id}`;
}

export function* moves({ was, event: { show }, now }, { after }) {
  for (const unit of onTable(now).filter((each) => hasMoved(was.pieces[each.id], each))) {
    const start = was.pieces[unit.id];
    const route = show?.piece === unit.id ? show.route : [];
    const isSummoned =
      was.acting === 'raven' && apart(start.at, was.pieces.raven.at) === 0 && unit.id !== 'raven';
    const mayMove = isSummoned || (was.acting === unit.id && !start.booted && !isLocked(was, start));
    if (!mayMove || route.length < 2 || apart(route[0], start.at) + apart(route.at(-1), unit.at) > 0) {
      yield `${unit.id} moved without cause`;
      continue;
    }
    yield* routeProblems(was, start, route);
    yield* landingProblems(now, unit, after);
  }
}

/** The audit does not search for room. It is enough that the Home's middle and corners are taken. */
function isBesideFullHome(state, unit): boolean {
  const home = homeOf(state, 1);
  const { centre, width, depth } = home.shape;
  const corners = [-1, 1].flatMap((x) =>
    [-1, 1].map((y) => ({ x: centre.x + (x * width) / 2, y: centre.y + (y * depth) / 2 })),
  );
  const blockers = onTable(state).filter(({ seat, at }) => seat === 1 || !isIn(home, at));
  const isFree = (at) =>
    isWhollyIn({ ...unit, at }, tableOf(state)) &&
    blockers.every((other) => gap({ ...unit, at }, other) > TOUCH);
  return gapToShape(unit, home.shape) <= TOUCH + ROUNDING && ![centre, ...corners].some(isFree);
}

function mayArrive(state, unit, rule): boolean {
  const isSettingUp = state.turn === 0;
  if (unit.seat === 0) {
    const isAtHome = gapToShape(unit, homeOf(state, 0).shape) <= TOUCH + ROUNDING;
    return isAtHome && (isSettingUp || state.phase === 'Recruit');
  }
  const deed = buildingsOf(state).find((each) => isIn(each, unit.at));
  switch (rule) {
    case 'raven':
      return isSettingUp;
    case 'joker-deploy':
      return isSettingUp && deed?.kind === 'building' && deed.shape.centre.y > state.table.depth / 2;
    case 'defender-recruit':
      return (
        state.phase === 'Recruit' &&
        (deed ? deed.owner === 1 || state.control[deed.id] === 1 : isBesideFullHome(state, unit))
      );
    case 'weak-spirits':
      return state.acting === 'raven' && deed?.owner === 1;
    default:
      return (
        state.acting === 'raven' && unit.profile.cost === 0 && apart(unit.at, state.pieces.raven.at) === 0
      );
  }
}

export function* arrivals({ was, event, now }, { after }) {
  for (const unit of onTable(now).filter(({ id }) => !was.pieces[id]?.at)) {
    if (!mayArrive(was, unit, event.rule)) yield `${unit.id} appeared without cause`;
    yield* landingProblems(now, unit, after);
  }
}
