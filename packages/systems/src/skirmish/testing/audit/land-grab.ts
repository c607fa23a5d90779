import { askedBy } from '../../../blocks/testing/audit/history.ts';
import { higher, outcome, total } from '../../../blocks/testing/audit/outcome.ts';
import {
  disc,
  fromEdges,
  fromPieces,
  homeOf,
  isAtMost,
  isBeyond,
  isInside,
  isOutside,
  opposite,
  strip,
} from '../../../blocks/testing/audit/places.ts';
import { leftAlone } from '../../../blocks/testing/audit/placing.ts';
import { onTable } from '../../../testing/tape.ts';
import {
  ATTACKER,
  DEFENDER,
  deployment,
  ending,
  inPlay,
  isChampion,
  isEngaged,
  markers,
  offeredAtRoundStart,
  ployIn,
  rewards,
  searchTokens,
  sidesChosen,
  testsOf,
  turnsIn,
} from './crews.ts';
import { has } from './perks.ts';

const isAtMarker = (state, model) => isAtMost(fromPieces(model, onTable(state, 'marker')), 3);

function isLed(grunt, champions): boolean {
  const controlArea = (champion) => champion.profile.stats.C + (has(champion, 'inspirational') ? 2 : 0);
  return champions.some((champion) => isAtMost(fromPieces(grunt, [champion]), controlArea(champion)));
}

function* surprise(game) {
  const { start } = turnsIn(game)[0];
  const tests = testsOf(game, 'surprise', 'P');
  const champions = inPlay(start, DEFENDER).filter(isChampion);
  if (`${tests.map(({ model }) => model.id)}` !== `${champions.map(({ id }) => id)}`)
    yield 'the wrong models tested for Surprise';
  if (tests.some(({ dice }) => dice !== 2 + game.settings['home-turf'])) yield 'Surprise had the wrong dice';
  const alert = tests.flatMap(({ model, hits }) => (hits > 0 ? model : []));
  for (const model of onTable(start, 'model')) {
    const isAlert = isChampion(model) ? alert.some(({ id }) => id === model.id) : isLed(model, alert);
    if (model.fatigue !== Number(model.seat === DEFENDER && !isAlert && !has(model, 'hardy', 'power-armor')))
      yield `${model.id} has the wrong Fatigue for Surprise`;
  }
}

/** The move is offered after each Action that earns it, and at no other time. */
function* rollUp(game, turf) {
  yield* offeredAtRoundStart(game, 'roll-up', ATTACKER, () => true);
  const round = ployIn(game, 'roll-up')?.before.round;
  const choices = game.commands.filter((played) => ['play-turn', 'free-move'].includes(askedBy(played)));
  for (const [index, played] of choices.slice(1).entries()) {
    const { before, offer } = choices[index];
    const isAction = offer.role === 'action' && !['movement-orders', 'roll-up'].includes(offer.rule);
    const model = isAction && before.round === round && played.before.pieces[offer.piece];
    const isDue =
      Boolean(model?.at) &&
      model.seat === ATTACKER &&
      !isEngaged(played.before, model) &&
      isOutside(model, turf);
    if (isDue !== (askedBy(played) === 'free-move'))
      yield `Roll Up was wrongly offered, or not, after ${offer.id}`;
    if (played.offer.id === 'free-move' && played.offer.piece !== offer.piece)
      yield `${played.offer.piece} did not act`;
  }
}

export function* landGrab(game) {
  const { end, settings } = game;
  const corner = homeOf(end, ATTACKER);
  const areas = [disc(corner, 12), strip(end, opposite(end, corner), 'x', 0, 18)];
  yield* sidesChosen(game);
  yield* markers(
    game,
    4,
    6,
    (marker) => isInside(marker, areas[DEFENDER]) && isBeyond(fromEdges(marker, end), 4),
  );
  yield* leftAlone(game);
  yield* searchTokens(game, {
    count: 4,
    first: DEFENDER,
    apart: 6,
    edges: 6,
    outside: (seat: number) => [areas[seat]],
  });
  yield* deployment(game, {
    first: ATTACKER,
    initiative: ATTACKER,
    isInPlace(model, state) {
      if (model.seat === DEFENDER) return isInside(model, areas[DEFENDER]) && isAtMarker(state, model);
      return isChampion(model)
        ? isInside(model, areas[ATTACKER])
        : isLed(model, inPlay(state, ATTACKER).filter(isChampion));
    },
  });
  yield* surprise(game);
  yield* rollUp(game, areas[DEFENDER]);
  yield* ending(game, 4);

  const score = [0, 1].map((seat) =>
    total(inPlay(end, seat), (model) => (isAtMarker(end, model) ? model.profile.health : 0)),
  );
  score[ATTACKER] += onTable(end, 'marker').filter(
    (marker) => !isAtMost(fromPieces(marker, onTable(end, 'model')), 3),
  ).length;
  yield* outcome(game, score);
  const control = higher(score) === ATTACKER ? [1, -1 - settings['home-turf']] : [0, 0];
  yield* rewards(game, (seat: number) => ({ control: control[seat] }));
}
