// Each scenario's own rules, from the written rules. Nothing here reads the scenario's file.
import {
  askedBy,
  auditsOf,
  facesOf,
  headed,
  rollOffBefore,
  seatOf,
  under,
} from '../../blocks/testing/audit/history.ts';
import { higher, outcome, total } from '../../blocks/testing/audit/outcome.ts';
import {
  disc,
  fromEdges,
  fromPieces,
  fromTerrain,
  homeOf,
  isAtLeast,
  isInside,
  spot,
  strip,
} from '../../blocks/testing/audit/places.ts';
import {
  alternating,
  arrivalsOf,
  fixedAt,
  keptSecret,
  leftAlone,
  placed,
  removals,
  turnings,
} from '../../blocks/testing/audit/placing.ts';
import { apart, INCH, onTable, TOUCH } from '../../testing/tape.ts';
import { coreAudit } from './audit.ts';
import { carrying, lootScore, nominations } from './audit-loot.ts';
import { holderOf, isMostlyIn, SAME_SHARE, shareIn, strengthOf, strengths } from './audit-strength.ts';
import { overhang } from './ruler.ts';

const CENTRE: [number, number] = [36, 24];

const isOnLine = (y: number, inches: number) => Math.abs(y - inches * INCH) <= TOUCH;
const hasEdges = ({ table }) => table.zones.every(({ seat }) => seat !== null);
const isJustAfterEdges = (state) => hasEdges(state) && onTable(state, 'unit').length === 0;
const enemyHalf = (state, seat: number) => strip(state, homeOf(state, 1 - seat), 'y', 0, 24);

function placingsIn(game) {
  return arrivalsOf({ moments: game.moments.filter(({ was }) => was.turn === 0) }, 'marker');
}

/** A roll-off winner starts. With `isAfter`, the markers are placed just after the edges are picked. */
function* placing(game, count: number, isAfter = false, isInPlace = (_marker, _state, _seat) => true) {
  const placings = placingsIn(game);
  const first = count > 0 ? rollOffBefore(game, placings[0].moment, Math.max) : 0;
  const isLegal = (marker, state, seat: number, slack: number) =>
    (isAfter ? isJustAfterEdges(state) : !hasEdges(state)) &&
    isInPlace(marker, state, seat) &&
    isAtLeast(fromEdges(marker, state), 3) &&
    isAtLeast(fromPieces(marker, onTable(state, 'marker')), 12 - slack) &&
    isAtLeast(fromTerrain(marker, state, 'blocking'), 3 - slack);
  yield* placed(game, placings, alternating(first, count), isLegal);
}

function* noMarkers(game) {
  yield* fixedAt(game);
  yield* placing(game, 0);
}

function heldScore({ end }, worthOf = (_marker) => 1): number[] {
  const markers = onTable(end, 'marker');
  return [0, 1].map((seat) =>
    total(markers, (marker) => (holderOf(end, marker) === seat ? worthOf(marker) : 0)),
  );
}

/** Each turn, with the markers but the centre one that its player holds as it ends, and those that were removed. */
function turnEnds(game) {
  return headed(game).map((turn) => {
    const seat = turn.moments[0].now.active;
    const markers = onTable(turn.start, 'marker').filter(({ at }) => apart(at, spot(...CENTRE)) > 0);
    const held = markers.filter((marker) => holderOf(turn.end, marker) === seat).map(({ id }) => id);
    const gone = removals(turn);
    const isEarly = gone.some(
      ({ moment: { was } }) => was.phase !== 'Melee' || onTable(was, 'unit').some(({ charge }) => charge),
    );
    return { ...turn, seat, held, isEarly, removed: gone.map(({ marker }) => marker.id) };
  });
}

function* kill(game) {
  yield* noMarkers(game);
  const routed = Object.values(game.end.pieces).filter((unit) => unit.routed);
  const score = [0, 1].map((seat) => total(routed, (unit) => (unit.seat === seat ? 0 : unit.profile.points)));
  const limit = Math.max(...game.forces.map(({ size }) => size));
  yield* outcome(game, score, 10 * Math.abs(score[0] - score[1]) < limit ? null : higher(score));
}

function* loot(game) {
  yield* fixedAt(game, CENTRE);
  yield* placing(game, 2, false, ({ at }) => isOnLine(at.y, 24));
  yield* carrying(game, 3);
  yield* outcome(
    game,
    lootScore(game, () => 1),
  );
}

function* plunder(game) {
  yield* fixedAt(game, [12, 24], [24, 24], [36, 24], [48, 24], [60, 24]);
  yield* placing(game, 0);
  const named = nominations(game);
  const picker = seatOf(game.commands.find(({ after }) => hasEdges(after)));
  if (`${named.map(({ seat }) => seat)}` !== `${alternating(picker, 2)}`) yield 'the wrong side nominated';
  if (named[0].id === named[1].id) yield 'one counter was nominated twice';
  if (!named.every(({ state }) => isJustAfterEdges(state))) yield 'a counter was nominated at the wrong time';
  yield* carrying(game, 5);
  yield* outcome(
    game,
    lootScore(game, (id) => (named.some((each) => each.id === id) ? 2 : 1)),
  );
}

function* pillage(game) {
  yield* fixedAt(game);
  yield* placing(game, 7);
  yield* leftAlone(game);
  yield* outcome(game, heldScore(game));
}

function* invade(game) {
  yield* noMarkers(game);
  yield* outcome(
    game,
    strengths(game.end, (unit) => isMostlyIn(unit, enemyHalf(game.end, unit.seat))),
  );
}

function* dominate(game) {
  yield* noMarkers(game);
  yield* outcome(
    game,
    strengths(game.end, (unit) => isMostlyIn(unit, disc(spot(...CENTRE), 12))),
  );
}

const SQUARES = [12, 36].flatMap((y) =>
  [12, 36, 60].map((x) => ({ kind: 'box', centre: spot(x, y), width: 24 * INCH, depth: 24 * INCH })),
);

/** The square with most of a unit's area, or the one of several that its owner picked. */
function squareOf({ commands }, unit) {
  const shares = SQUARES.map((square) => shareIn(unit, square));
  const fullest = SQUARES.filter((_, index) => shares[index] > Math.max(...shares) - SAME_SHARE);
  if (fullest.length === 1) return fullest[0];
  const pick = commands.find(
    (played) =>
      askedBy(played) === 'settle-ties' &&
      seatOf(played) === unit.seat &&
      played.events[0].text[0].piece === unit.id,
  );
  return fullest.find(({ centre }) => pick && apart(centre, pick.offer.input.shape.centre) === 0);
}

function* control(game) {
  const { end } = game;
  yield* noMarkers(game);
  for (const unit of onTable(end, 'unit'))
    if (strengthOf(unit) > 0 && !squareOf(game, unit)) yield `the owner of ${unit.id} did not settle its tie`;
  const worthTo = (seat: number, square) => {
    if (higher(strengths(end, (unit) => squareOf(game, unit) === square)) !== seat) return 0;
    return square.centre.x === 36 * INCH && isInside({ at: square.centre, radius: 0 }, enemyHalf(end, seat))
      ? 2
      : 1;
  };
  yield* outcome(
    game,
    [0, 1].map((seat) => total(SQUARES, (square) => worthTo(seat, square))),
  );
}

function* raze(game) {
  yield* fixedAt(game, CENTRE);
  yield* placing(game, 6, true, ({ at }, state, seat) =>
    isOnLine(Math.abs(at.y - homeOf(state, seat).y), 30),
  );
  yield* leftAlone(game, 'claim');
  const placers = Object.fromEntries(placingsIn(game).map(({ piece, seat }) => [piece.id, seat]));
  const score = heldScore(game, ({ id }) => (id in placers ? 0 : 1));
  for (const { round, seat, held, removed, isEarly } of turnEnds(game)) {
    const due = held.filter((id) => round >= 2 && placers[id] === seat);
    if (isEarly || `${due}` !== `${removed}`) yield `the claims of turn ${round} are wrong`;
    score[seat] += due.length;
  }
  yield* outcome(game, score);
}

function* saltTheEarth(game) {
  yield* fixedAt(game, CENTRE);
  yield* placing(game, 6);
  yield* leftAlone(game, 'destroy');
  for (const { round, seat, held, removed, isEarly, start } of turnEnds(game)) {
    const asked = game.commands.filter(
      (played) =>
        askedBy(played) === 'use-markers' && played.before.turn === round && played.before.active === seat,
    );
    const chosen = asked.flatMap(({ offer }) => offer.id.split(':').slice(1));
    if (asked.some((played) => seatOf(played) !== seat) || asked.length > 0 !== held.length > 0)
      yield `${start.sides[seat].name} were wrongly asked, or not, in turn ${round}`;
    if (isEarly || `${chosen}` !== `${removed}` || !removed.every((id) => held.includes(id)))
      yield `a marker was wrongly destroyed in turn ${round}`;
  }
  yield* outcome(game, heldScore(game));
}

function* foolsGold(game) {
  yield* fixedAt(game, CENTRE);
  yield* placing(game, 8, true, (marker, state, seat) => isInside(marker, enemyHalf(state, seat)));
  yield* leftAlone(game);
  const placings = placingsIn(game);
  yield* keptSecret(game, placings);
  const shown = turnings(headed(game).findLast(({ round }) => round === 3));
  if (shown.some(({ moment }) => moment.was.phase !== 'Melee')) yield 'a marker turned up early';
  const values = Object.fromEntries(shown.map(({ marker, value }) => [marker.id, value]));
  for (const seat of [0, 1]) {
    const hand = placings.flatMap((each) => (each.seat === seat ? values[each.piece.id] : []));
    if (`${hand.sort()}` !== '0,0,1,2') yield `seat ${seat} showed ${hand} as round 3 ended`;
  }
  yield* outcome(
    game,
    heldScore(game, ({ id }) => values[id] ?? 1),
  );
}

/** The deployment and the length of every game. */
function* battle(game) {
  const { start } = headed(game)[0];
  for (const { piece } of arrivalsOf(game, 'unit'))
    if (overhang(piece, strip(start, homeOf(start, piece.seat), 'y', 0, 12)) > 1)
      yield `${piece.id} deployed more than 12″ from its edge`;
  const [face] = under(game, 'seventh-turn').flatMap(facesOf);
  if (headed(game).length !== (face >= 4 ? 14 : 12)) yield 'the game ended at the wrong time';
}

const SHEETS = {
  kill,
  loot,
  plunder,
  pillage,
  invade,
  dominate,
  control,
  raze,
  'salt-the-earth': saltTheEarth,
  'fools-gold': foolsGold,
};

export const audits = auditsOf(coreAudit, SHEETS, battle);
