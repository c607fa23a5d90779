import {
  apart,
  gap,
  gapToShape,
  hasMoved,
  INCH,
  isWhollyIn,
  isWithin,
  onTable,
  ROUNDING,
  TOUCH,
} from '../../../testing/tape.ts';
import { carries, has, keptUp, wasShoved } from './perks.ts';

function tallTerrain(state) {
  return state.table.terrain.filter(({ kind }) => kind === 'tall');
}

export function* standing({ after }) {
  const { width, depth } = after.table;
  const table = { centre: { x: width / 2, y: depth / 2 }, width, depth };
  for (const piece of onTable(after)) {
    if (!isWhollyIn(piece, table)) yield `${piece.id} is off the table`;
    if (tallTerrain(after).some(({ shape }) => gapToShape(piece, shape) < -ROUNDING))
      yield `${piece.id} stands in tall terrain`;
  }
  const models = onTable(after, 'model');
  for (const [index, model] of models.entries()) {
    if (models.slice(index + 1).some((other) => gap(model, other) < -ROUNDING))
      yield `${model.id} overlaps a base`;
  }
}

/** The set-up of Cattle Drive and of Trapped! */
export function* setUp({ before, after }, story) {
  const hasScouted = ({ id }) => story?.steps.some(({ offer }) => offer?.id === `scout-ahead:${id}`);
  for (const model of after.round === 0 ? onTable(after, 'model') : []) {
    if (
      !hasScouted(model) &&
      !after.table.zones.some(({ seat, shape }) => seat === model.seat && isWhollyIn(model, shape))
    )
      yield `${model.id} is outside its Setup Area`;
  }
  if (before.round > 0 || after.round === 0) return;
  if (onTable(after, 'search').length !== 5) yield 'play began without five Search Tokens';
  for (const { id, kind, at } of Object.values(after.pieces))
    if (kind === 'model' && !at) yield `${id} never deployed`;
}

/** Fatigue is cleared then. The game may still await a choice of rewards. */
export function hasRoundEnded({ before, after }): boolean {
  return after.round > before.round || after.result !== null || Boolean(before.turn && !after.turn);
}

/** In inches, before any Hurry. */
const PACE = {
  'get-moving': 8,
  'movement-orders': 8,
  carry: 4,
  'back-off': 2,
  'cheese-it': 4,
  'roll-up': 3,
  'scouting-points': 3,
  seize: 2,
  silenced: 2,
};
const HURRIED = ['get-moving', 'movement-orders', 'carry'];

function* routeProblems(state, model, route) {
  const enemies = onTable(state, 'model').filter(({ seat }) => seat !== model.seat);
  const passing = route.slice(1).flatMap((to, leg) =>
    Array.from({ length: 16 }, (_, step) => {
      const share = (axis) => route[leg][axis] + ((to[axis] - route[leg][axis]) * (step + 1)) / 16;
      return { at: { x: share('x'), y: share('y') }, radius: model.radius };
    }),
  );
  const comes = (isNear) => passing.some(isNear);
  const flies = has(model, 'flight');
  if (
    !flies &&
    tallTerrain(state).some(({ shape }) => comes((base) => gapToShape(base, shape) < -ROUNDING))
  ) {
    yield `${model.id} went through tall terrain`;
  }
  for (const enemy of enemies) {
    if (comes((base) => gap(base, enemy) < -ROUNDING)) yield `${model.id} went through ${enemy.id}`;
    const friends = [
      ...onTable(state, 'model').filter(({ seat }) => seat === model.seat),
      ...passing.slice(-1),
    ];
    const nearest = Math.min(INCH, gap(model, enemy) - 1);
    const isEngaged = friends.some((friend) => isWithin(friend, enemy, TOUCH));
    if (!flies && !isEngaged && comes((base) => gap(base, enemy) < nearest))
      yield `${model.id} came within 1″ of ${enemy.id}`;
  }
}

export function* moves(played) {
  const { before, after, offer, command } = played;
  // Supplies slow whoever carries them, and a marker does not.
  const pace =
    PACE[offer.rule === 'carry' && before.pieces[offer.handle].kind === 'marker' ? 'get-moving' : offer.rule];
  for (const was of onTable(before, 'model')) {
    // One that has left the table since is judged where it was sent.
    const sent = offer.piece === was.id ? command.route?.at(-1) : undefined;
    const now = { ...after.pieces[was.id], at: after.pieces[was.id].at ?? sent };
    if (!hasMoved(was, now) || offer.rule === 'deploy') continue;
    if (keptUp(now, played) || (!sent && wasShoved(was, now, played))) continue;
    const route = [was.at, ...(command.route ?? [])];
    if (offer.piece !== now.id || apart(route.at(-1), now.at) > 0) {
      yield `${now.id} moved without being told to`;
      continue;
    }
    const length = route.slice(1).reduce((sum, to, leg) => sum + apart(route[leg], to), 0) - ROUNDING;
    const hasHurried =
      HURRIED.includes(offer.rule) && was.fatigue === 0 && (now.fatigue === 2 || hasRoundEnded(played));
    const sprint = HURRIED.includes(offer.rule) && has(was, 'sprint') ? 2 : 0;
    if (!(length <= (pace + sprint + (hasHurried ? 4 : 0)) * INCH)) yield `${now.id} moved too far`;
    const isNear = (other) => other.seat !== was.seat && isWithin(other, now, INCH - TOUCH);
    if (
      ['back-off', 'seize', 'silenced', 'scouting-points'].includes(offer.rule) &&
      onTable(before, 'model').some(isNear)
    )
      yield `${now.id} ended within 1″ of an enemy`;
    yield* routeProblems(before, was, route);
  }
}

function mayMove(was, now, { before, after, offer, events }): boolean {
  if (now.kind === 'supplies') {
    const { piece } = offer;
    return (
      offer.rule === 'carry' &&
      isWithin(before.pieces[piece], was, INCH) &&
      isWithin(after.pieces[piece], now, TOUCH)
    );
  }
  if (now.kind !== 'herd' || apart(was.at, now.at) > 3 * INCH + ROUNDING) return false;
  const [along, across] = [now.at.x - was.at.x, now.at.y - was.at.y];
  if (offer.id === `lasso:${now.id}`) {
    const leadsToAStrip = after.table.zones.some(
      ({ shape }) =>
        along * (shape.centre.x - was.at.x) > 0 && Math.abs(shape.centre.x - was.at.x) > shape.width / 2,
    );
    return leadsToAStrip && Math.abs(across) <= Math.abs(along);
  }
  return events.some(({ rule }) => rule === 'spook') && across === 0 && ranAsFarAsItCould(after, was, now);
}

function ranAsFarAsItCould(state, was, now): boolean {
  const way = Math.sign(now.at.x - was.at.x);
  for (let run = 3 * INCH; run > apart(was.at, now.at) + TOUCH; run -= TOUCH) {
    const there = { ...now, at: { x: was.at.x + way * run, y: was.at.y } };
    if (tallTerrain(state).every(({ shape }) => gapToShape(there, shape) > ROUNDING)) return false;
  }
  return true;
}

function mayGo(was, { before, after, offer, command }): boolean {
  const [{ step, args }] = before.agenda;
  if (was.kind === 'search' && step === 'rummage-scouted') return args.token === was.id;
  if (was.kind === 'search' && step === 'rummage-again')
    return args.token === was.id && onTable(before, 'model').some((model) => has(model, 'spotter'));
  if (was.kind === 'search')
    return command.target === was.id && isWithin(before.pieces[offer.piece], was, INCH);
  const [leaver] = onTable(before, 'model').filter(({ id }) => after.pieces[id].fate === 'got-out');
  if (was.kind !== 'supplies' || leaver?.seat !== 1 || offer.id !== `get-out:${was.id}`) return false;
  const toEdge = Math.min(leaver.at.x, before.table.width - leaver.at.x) - leaver.radius;
  return toEdge <= TOUCH && isWithin(leaver, was, TOUCH);
}

export function* tokens(played) {
  const { before, after, offer } = played;
  const isToken = ({ kind }) => kind !== 'model' && kind !== 'marker';
  for (const was of onTable(before).filter(isToken)) {
    const now = after.pieces[was.id];
    if (!now?.at || now.kind !== was.kind) {
      if (!mayGo(was, played)) yield `${was.id} vanished`;
    } else if (hasMoved(was, now) && !mayMove(was, now, played)) {
      yield `${was.id} moved without cause`;
    }
  }
  for (const now of onTable(after).filter(isToken)) {
    const isPlaced = ['search-tokens', 'cached-spoils'].includes(offer.rule) && now.kind === 'search';
    const isFallout =
      now.kind === 'radiation' &&
      played.events.some(({ rule }) => rule === 'irradiate') &&
      Object.values(before.pieces).some((piece) => piece.kind === 'model' && carries(piece, 'irradiate'));
    if (!before.pieces[now.id]?.at && !isPlaced && !isFallout) yield `${now.id} appeared`;
  }
}
