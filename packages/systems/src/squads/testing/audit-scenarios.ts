// Each scenario's own rules, from the written rules. Nothing here reads the scenario's file.
import { askedBy, auditsOf, headed, rollOffBefore, seatOf } from '../../blocks/testing/audit/history.ts';
import { higher, outcome, scoreIn, total } from '../../blocks/testing/audit/outcome.ts';
import {
  fromEdges,
  fromLongEdges,
  fromPieces,
  homeOf,
  isAtLeast,
  isAtMost,
  isInside,
  strip,
} from '../../blocks/testing/audit/places.ts';
import {
  alternating,
  arrivalsOf,
  fixedAt,
  leftAlone,
  placed,
  removals,
} from '../../blocks/testing/audit/placing.ts';
import { INCH, onTable } from '../../testing/tape.ts';
import { coreAudit } from './audit.ts';
import { redeployment } from './audit-redeployment.ts';
import { inPlay, modelsIn } from './ruler.ts';

function firstPlayer(game): number {
  return rollOffBefore(game, game.moments.at(-1), Math.min);
}

function isNear(state, seat: number, marker, range: number): boolean {
  const models = inPlay(state, seat).flatMap(({ id }) => modelsIn(state, id));
  return isAtMost(fromPieces(marker, models), range);
}

function heldBy(state, seat: number, range = 3) {
  return onTable(state, 'marker').filter(
    (marker) => isNear(state, seat, marker, range) && !isNear(state, 1 - seat, marker, 2),
  );
}

const fromMarkers = (marker, state) => fromPieces(marker, onTable(state, 'marker'));
const survivors = (state) => [0, 1].map((seat) => Math.sign(inPlay(state, seat).length));
const isAnnihilated = (state) => survivors(state).includes(0);

/** The first player picks an edge, and deploys everything first. */
function* setUp(game) {
  const first = firstPlayer(game);
  const { start } = headed(game)[0];
  if (askedBy(game.commands[0]) !== 'choose-corner' || seatOf(game.commands[0]) !== first)
    yield 'the first player did not pick an edge';
  const deployed = arrivalsOf({ moments: game.moments.filter(({ was }) => was.turn === 0) }, 'model');
  const order = deployed.map(({ piece }) => Number(piece.seat !== first));
  if (`${order}` !== `${order.toSorted()}`) yield 'the wrong side deployed first';
  for (const { piece } of deployed)
    if (!isInside(piece, strip(start, homeOf(start, piece.seat), 'y', 0, 12)))
      yield `${piece.id} deployed more than 12″ from its edge`;
}

/**
 * Follows the score from turn to turn. `during` is what a turn's commands score, and `after` what its end does, unless
 * the game `isOver` by then.
 */
function* scoring(
  game,
  { last, during = () => [0, 0], after, isOver, winner = (_end, score) => higher(score) },
) {
  let score = [0, 0];
  const add = (gains: number[]) => score.map((soFar, seat) => soFar + gains[seat]);
  for (const turn of headed(game)) {
    const { round, end } = turn;
    score = add(during(turn));
    if (!isOver(end, score)) {
      if (end.points.some((points) => points > 0)) yield `turn ${round} was cut short`;
      score = add([0, 1].map((seat) => after(turn, seat)));
    }
    if (`${score}` !== `${scoreIn(end)}`) yield `the score after turn ${round} should be ${score.join('–')}`;
    if ((round === last || isOver(end, score)) !== Boolean(end.result))
      yield 'the game ended at the wrong time';
  }
  for (const { after: state } of game.commands)
    if (
      state.turn > 0 &&
      state.agenda[0]?.step === 'activate' &&
      !state.result &&
      isOver(state, scoreIn(state))
    )
      yield 'the game went on when it was over';
  yield* outcome(game, score, winner(game.end, score));
}

function* warZone(game) {
  const placings = arrivalsOf(game, 'marker');
  const [headquarters, others] = [placings.slice(0, 2), placings.slice(2)];
  const isNearHome = ({ at, radius }, state, seat: number) =>
    Math.abs(at.y - homeOf(state, seat).y) - radius <= 12 * INCH;
  const isSpaced = (marker, state, _seat, slack: number) =>
    isAtLeast(fromLongEdges(marker, state), 12) && isAtLeast(fromMarkers(marker, state), 6 - slack);
  yield* fixedAt(game);
  yield* placed(game, headquarters, alternating(firstPlayer(game), 2), isNearHome);
  yield* placed(game, others, alternating(firstPlayer(game), 3), isSpaced);
  yield* leftAlone(game);
  yield* scoring(game, {
    last: 3,
    after({ end }, seat: number) {
      const { piece } = headquarters.find((each) => each.seat === seat);
      return heldBy(end, seat).length - (isNear(end, 1 - seat, piece, 6) ? 3 : 0);
    },
    isOver: isAnnihilated,
    winner: (end, score) => higher(isAnnihilated(end) ? survivors(end) : score),
  });
}

/** There is a centre marker, and each player places one, 12″ from every marker and from some edges. */
function* threeMarkers(game, fromTheEdges) {
  const isSpaced = (marker, state, _seat, slack: number) =>
    isAtLeast(fromTheEdges(marker, state), 12) && isAtLeast(fromMarkers(marker, state), 12 - slack);
  yield* fixedAt(game, [36, 24]);
  yield* placed(game, arrivalsOf(game, 'marker'), alternating(firstPlayer(game), 2), isSpaced);
}

const uses = ({ commands }, rule: string) => commands.filter(({ offer }) => offer.rule === rule);

function* motherlode(game) {
  yield* threeMarkers(game, fromEdges);
  yield* leftAlone(game, 'cap');
  const values = {};
  for (const { before, offer, command, events, after } of game.commands) {
    if (offer.rule !== 'tap' && offer.rule !== 'cap') continue;
    const marker = before.pieces[command.target];
    if (
      !isAtMost(fromPieces(marker, modelsIn(before, offer.piece)), 2) ||
      before.pieces[offer.piece].overflow
    )
      yield `${offer.piece} is too far from ${marker.id}`;
    if (marker.id in values !== (offer.rule === 'cap')) yield `${marker.id} was not ready to ${offer.rule}`;
    if (after.agenda[0]?.step === 'react') yield `the enemy may answer a ${offer.rule}`;
    if (offer.rule === 'cap') continue;
    const { sides, dice } = events.find(({ roll }) => roll).roll;
    if (sides !== 3 || dice.length !== 1) yield `${marker.id} did not get a d3`;
    values[marker.id] = dice[0].face;
  }
  const capped = uses(game, 'cap').map(({ command }) => command.target);
  if (`${removals(game).map(({ marker }) => marker.id)}` !== `${capped}`)
    yield 'the wrong markers were removed';
  yield* scoring(game, {
    last: 8,
    during: (turn) =>
      [0, 1].map((seat) =>
        total(uses(turn, 'cap'), (played) => (seatOf(played) === seat ? values[played.command.target] : 0)),
      ),
    after: ({ round, end }, seat: number) =>
      round < 2 ? 0 : total(heldBy(end, seat, 2), ({ id, value }) => (value === null ? 0 : values[id])),
    isOver: (state, score) =>
      isAnnihilated(state) || Math.max(...score) >= 7 || onTable(state, 'marker').length === 0,
    winner: (end, score) =>
      higher(isAnnihilated(end) ? survivors(end) : score.map((own) => (own > 7 ? -1 : own))),
  });
}

function* allOutWar(game) {
  yield* threeMarkers(game, fromLongEdges);
  yield* leftAlone(game);
  yield* redeployment(game, firstPlayer(game));
  yield* scoring(game, {
    last: 8,
    after: ({ round, end }, seat: number) => (round < 2 ? 0 : heldBy(end, seat).length),
    isOver: (_state, score) => Math.max(...score) >= 5,
  });
}

export const audits = auditsOf(
  coreAudit,
  { 'war-zone': warZone, motherlode, 'all-out-war': allOutWar },
  setUp,
);
