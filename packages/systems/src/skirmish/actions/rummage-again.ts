// Rolling a Rummage die again: once for a Spotter, and then for Scouting Points.
import { button, count, type PieceId, type Report, say } from '@sandtable/engine';
import { between, friendsOf } from '../../common/pieces.ts';
import { sum } from '../../common/sum.ts';
import { RARE_FIND } from '../crew.ts';
import { type Game, type Offer, type Question, question, type Step } from '../flow.ts';
import { modelOf, tokenOf } from '../pieces.ts';
import { controlArea } from '../position.ts';
import { ruleWith } from '../special/in-force.ts';
import { SCOUTING, scoutingPointsOf, spendScoutingPoints } from '../stash.ts';
import type { Model, SkirmishState } from '../state.ts';
import { D10 } from '../test-dice.ts';
import { settle } from './finds.ts';

interface Rummaged {
  readonly model: PieceId;
  readonly token: PieceId;
  readonly faces: readonly number[];
}

const WHAT_COUNTS = `A higher sum finds a better Chem, and ${RARE_FIND} a Rare one. A 10 leaves Radiation.`;

function spotterFor(state: SkirmishState, model: Model): Model | undefined {
  return friendsOf(state, model).find(
    (friend) => ruleWith(friend, 'spots') && between(friend, model) <= controlArea(state, friend),
  );
}

function keep(game: Game, { model, token, faces }: Rummaged): void {
  settle(game, modelOf(game.state, model), tokenOf(game.state, token), faces);
}

function offerToPay(game: Game, rummaged: Rummaged): void {
  const { seat } = modelOf(game.state, rummaged.model);
  if (scoutingPointsOf(game.state, seat) > 0) game.schedule(rummageScouted.task(rummaged));
  else keep(game, rummaged);
}

/** Settles the Rummage at once if its crew has no way to roll again. */
export function offerToRollAgain(game: Game, rummaged: Rummaged): void {
  if (spotterFor(game.state, modelOf(game.state, rummaged.model))) game.schedule(rummageAgain.task(rummaged));
  else offerToPay(game, rummaged);
}

function rollAgain(
  game: Game,
  rummaged: Rummaged,
  face: number,
  report: (roll: Report['roll']) => void,
): void {
  const { faces } = rummaged;
  const dice = game.roll(1, D10);
  report({ sides: D10, dice });
  offerToPay(game, {
    ...rummaged,
    faces: faces.with(
      faces.indexOf(face),
      sum(dice, (die) => die.face),
    ),
  });
}

/** `offerFor` makes the offer to roll one face again. */
function whichDie(model: Model, rummaged: Rummaged, offerFor: (face: number) => Offer | []): Question {
  const resolve = (game: Game): void => keep(game, rummaged);
  return {
    seat: model.seat,
    prompt: `${model.name} rolled ${rummaged.faces.join(' and ')}. Roll one die again?`,
    hint: WHAT_COUNTS,
    focus: model.id,
    offers: [
      ...[...new Set(rummaged.faces)].flatMap(offerFor),
      button('finish', { id: 'keep', rule: 'rummage', label: 'Keep the roll', resolve }),
    ],
  };
}

const rummageAgain: Step<Rummaged> = question('rummage-again', ({ state }, rummaged) => {
  const model = modelOf(state, rummaged.model);
  const spotter = spotterFor(state, model);
  const perk = spotter && ruleWith(spotter, 'spots');
  return whichDie(model, rummaged, (face) => {
    if (!spotter || !perk) return [];
    const text = say`${perk.name}: ${spotter} has ${model} roll the ${face} again`;
    return button('answer', {
      id: `again:${face}`,
      rule: perk.rule,
      label: `Roll the ${face} again`,
      resolve: (game) =>
        rollAgain(game, rummaged, face, (roll) =>
          game.emit({ rule: perk.rule, seat: model.seat, text, roll }),
        ),
    });
  });
});

function oddsOfAgain(faces: readonly number[], face: number): string {
  const now = sum(faces, (each) => each);
  const kept = now - face;
  const percent = (ways: number): string => `${(100 * Math.max(0, ways)) / D10}%`;
  return [
    `The sum is ${now}: ${percent(D10 - face)} to raise it, and ${percent(face - 1)} to lower it.`,
    `A Rare Chem: ${percent(kept + D10 - RARE_FIND + 1)}. Radiation: ${percent(kept === D10 ? D10 : 1)}.`,
  ].join(' ');
}

const rummageScouted: Step<Rummaged> = question('rummage-scouted', ({ state }, rummaged) => {
  const model = modelOf(state, rummaged.model);
  const held = scoutingPointsOf(state, model.seat);
  const asked = whichDie(model, rummaged, (face) => {
    // A correction may have taken the last one.
    if (held === 0) return [];
    const text = say`${model} rolls the ${face} again, for a Scouting Point`;
    return button('answer', {
      id: `scouted:${face}`,
      rule: SCOUTING,
      label: `Roll the ${face} again`,
      detail: '1 Scouting Point',
      hint: oddsOfAgain(rummaged.faces, face),
      resolve: (game) =>
        rollAgain(game, rummaged, face, (roll) => spendScoutingPoints(game, model.seat, 1, { text, roll })),
    });
  });
  return {
    ...asked,
    hint: `You have ${count(held, 'Scouting Point')}. ${WHAT_COUNTS}`,
    standing: { rule: SCOUTING, name: 'Scouting Points on a Rummage' },
  };
});
