import { type Offer, opponent, type Random, targetsOf } from '@sandtable/engine';
import { attackPlans, noiseGain } from './attacks.ts';
import { type Board, crewActionsLeft, type Figure, figureOf, tired, withModel } from './board.ts';
import { movePlans } from './moves.ts';
import { fatigueCost, idling, type Tactic } from './plan.ts';
import { chemWorth } from './reserves.ts';
import { standing } from './standing.ts';

function rummagePlans(board: Board, model: Figure, offer: Offer): Tactic[] {
  const target = targetsOf(offer.input).find(({ unavailable }) => !unavailable)?.piece;
  // Most rolls pay for Psycho, and few for anything better.
  const good = chemWorth(board, 'psycho') + noiseGain(board)(model);
  return target && good > 0
    ? [{ gain: good - fatigueCost(board, model), command: { offer: offer.id, target } }]
    : [];
}

/** Whether the enemy will ever get another attack in. */
export function isInDanger(board: Board, { seat }: Figure): boolean {
  return board.roundsAfter > 0 || crewActionsLeft(board, opponent(seat)) > 0;
}

/** After Patch Up or a Stimpak. */
export function patched(model: Figure): Figure {
  return { ...model, harm: Math.max(0, model.harm - 2) };
}

function patchUpPlans(board: Board, model: Figure, offer: Offer): Tactic[] {
  if (!isInDanger(board, model)) return [];
  const gain = standing(withModel(board, tired(patched(model))), model.seat) - idling(board)(model)(0);
  return [{ gain, command: { offer: offer.id } }];
}

/** The Actions among these offers that would do some good. */
export function actionPlans(board: Board, offers: readonly Offer[], random: Random): Tactic[] {
  return offers.flatMap((offer) => {
    const model = offer.role === 'action' && !offer.unavailable && figureOf(board, offer.piece);
    if (!model) return [];
    if (offer.input.kind === 'path') return movePlans(board, model, offer, offer.input, random);
    if (offer.rule === 'rummage') return rummagePlans(board, model, offer);
    if (offer.rule === 'patch-up') return patchUpPlans(board, model, offer);
    return attackPlans(board, model, offer);
  });
}
