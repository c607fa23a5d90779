import {
  type Command,
  type Decision,
  judge,
  type Offer,
  opponent,
  type Random,
  type Seat,
  targetsOf,
} from '@sandtable/engine';
import { add, degrees, direction, scale, shorten } from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { supposing } from '../../common/pieces.ts';
import { currentTurn } from '../actions/action.ts';
import { MOVE } from '../actions/get-moving.ts';
import { openFireOffers } from '../actions/open-fire.ts';
import { isIrradiated } from '../attack/endurance.ts';
import { modulesOf } from '../modules/index.ts';
import { actionsOf } from '../turn-offers.ts';
import { actionPlans, isInDanger, patched } from './actions.ts';
import {
  actionsLeft,
  apart,
  type Board,
  boardOf,
  crewActionsLeft,
  crewOf,
  type Figure,
  figureOf,
  isInContact,
  replacing,
  tired,
  withModel,
} from './board.ts';
import { ring } from './goals.ts';
import { bestGain, type Tactic } from './plan.ts';
import { chemWorth, ployCost } from './reserves.ts';
import { bestAttack, stakeOf, stakesOf, standing } from './standing.ts';
import { runsOf } from './supplies.ts';

/** Half of them lead toward no Setup Area. */
const LASSO_DIRECTIONS = 24;
const LASSO_CORNERS = [45, 135, 225, 315].map(degrees);
/** Even what would be lost unused is not spent on less than this. */
const LEAST_USE = 0.05;
/** A model whose Fatigue holds up this much is revived at once, and not when the crew has nothing else to do. */
const URGENT = 0.6;
/** The share of a deed that is lost by letting the enemy have a Turn first. */
const TEMPO = 0.25;
const RADIATION_RISK = 0.05;

/** The start or middle of a Turn, with the Actions that are open to the crew as things stand. */
interface Moment {
  readonly board: Board;
  readonly seat: Seat;
  readonly decision: Decision;
  readonly plans: readonly Tactic[];
  readonly random: Random;
}

function isAboutToPass({ board, plans }: Moment): boolean {
  return plans.length === 0 && !currentTurn(board.state).model;
}

/** What is not used before the last Pass is lost. */
function priced(moment: Moment, cost: number): number {
  return moment.board.roundsAfter === 0 && isAboutToPass(moment) ? LEAST_USE : cost;
}

function takersOf({ board }: Moment, offer: Offer): Figure[] {
  return targetsOf(offer.input).flatMap(({ piece }) => figureOf(board, piece) ?? []);
}

/** It is kept until the enemy can no longer answer it, or the crew can no longer wait. */
function lasso(moment: Moment, { id, piece, input }: Offer): Tactic[] {
  const { board, seat, decision, random } = moment;
  const herd = board.herds.find((each) => each.id === piece);
  const isTime = isAboutToPass(moment) || crewActionsLeft(board, opponent(seat)) === 0;
  if (!herd || input.kind !== 'path' || !isTime) return [];
  const { length } = input.allowances[0];
  const bar = standing(board, seat) + priced(moment, ployCost(board, seat, 'lasso'));
  // The longest pulls to either side are at 45°, where directions taken at random would never fall.
  const corners = LASSO_CORNERS.map((angle) => add(herd.at, scale(direction(angle), 2 * length)));
  return [...ring(herd.at, length, LASSO_DIRECTIONS, random), ...corners].flatMap((goal) => {
    const [, at = goal] = shorten([herd.at, goal], length);
    const command = { offer: id, route: [at] };
    if (judge(decision, command).refusal) return [];
    const after = { ...board, herds: replacing(board.herds, { ...herd, at }) };
    return { command, gain: standing(after, seat) - bar };
  });
}

/** Second Wind or Jet, for the model that would do most with one more Action. */
function revival(moment: Moment, offer: Offer, cost: number): Tactic[] {
  const { board, seat, random } = moment;
  const before = standing(board, seat);
  return takersOf(moment, offer).flatMap((model) => {
    const revived = tired(model, -1);
    const relief = standing(withModel(board, revived), seat) - before;
    if (relief < URGENT && !isAboutToPass(moment)) return [];
    const state = supposing(board.state, revived);
    const plans = actionPlans(
      boardOf(state),
      actionsOf({ state, modules: modulesOf(state) }, revived),
      random,
    );
    if (plans.length === 0) return [];
    const gain = relief + Math.max(...plans.map((plan) => plan.gain)) - priced(moment, cost);
    return { gain, command: { offer: offer.id, target: model.id } };
  });
}

/** For the supporters that it brings to the shot that is about to be taken. */
function nukaCola({ board, decision, plans, random }: Moment, offer: Offer): Tactic[] {
  const next = best(plans, ({ gain }) => gain);
  const shot = decision.offers.find(({ id, rule }) => id === next?.command.offer && rule === 'open-fire');
  const shooter = figureOf(board, shot?.piece);
  if (!next || !shooter) return [];
  const state = { ...board.state, turn: { ...currentTurn(board.state), nukaCola: true } };
  const better = actionPlans(boardOf(state), openFireOffers({ state, modules: [] }, shooter), random);
  const gain = bestGain(better) - bestGain([next]) - chemWorth(board, 'nuka-cola');
  return [{ gain, command: { offer: offer.id } }];
}

/** Only once a model is acting, since taking one would decide whose Turn it is. */
function stimpak({ board, seat }: Moment, offer: Offer): Tactic[] {
  const model = figureOf(board, currentTurn(board.state).model);
  if (!model || !isInDanger(board, model)) return [];
  const relief = standing(withModel(board, patched(model)), seat) - standing(board, seat);
  return [{ gain: relief - chemWorth(board, 'stimpak'), command: { offer: offer.id, target: model.id } }];
}

function radX(moment: Moment, offer: Offer): Tactic[] {
  const { board, seat } = moment;
  if (crewActionsLeft(board, opponent(seat)) === 0) return [];
  return takersOf(moment, offer)
    .filter((model) => isIrradiated(board.state, model))
    .map((model) => ({
      gain: RADIATION_RISK * stakeOf(board, model) - chemWorth(board, 'rad-x'),
      command: { offer: offer.id, target: model.id },
    }));
}

/** To get a carrier out, to catch one that is about to go, or to land a telling attack, before the enemy moves. */
function teamwork({ board, seat, plans }: Moment, offer: Offer): Tactic[] {
  if (bestGain(plans) > 0 || crewActionsLeft(board, opponent(seat)) === 0) return [];
  const { model: acting } = currentTurn(board.state);
  const others = crewOf(board, seat).filter((model) => model.id !== acting && actionsLeft(board, model) > 0);
  const canCatch = (runner: Figure): boolean =>
    !isInContact(board, runner) &&
    others.some((model) => !isInContact(board, model) && apart(model, runner) < MOVE);
  const escapes = runsOf(board)
    .filter(({ runner, actions }) => actions <= actionsLeft(board, runner))
    .filter(({ runner }) => (runner.seat === seat ? others.includes(runner) : canCatch(runner)))
    .map(({ runner }) => stakeOf(board, runner));
  const attacks = others.map((model) => bestAttack(board, stakesOf(board), model, 0));
  const gain = TEMPO * Math.max(0, ...escapes, ...attacks) - ployCost(board, seat, 'teamwork');
  return [{ gain, command: { offer: offer.id } }];
}

/** Retreat is not among them: it would only ever serve to keep a lead. */
function usesOf(moment: Moment, offer: Offer): Tactic[] {
  const { board, seat } = moment;
  switch (offer.rule) {
    case 'lasso':
      return lasso(moment, offer);
    case 'second-wind':
      return revival(moment, offer, ployCost(board, seat, offer.rule));
    case 'jet':
      return revival(moment, offer, chemWorth(board, offer.rule));
    case 'teamwork':
      return teamwork(moment, offer);
    case 'nuka-cola':
      return nukaCola(moment, offer);
    case 'stimpak':
      return stimpak(moment, offer);
    case 'rad-x':
      return radX(moment, offer);
    default:
      return [];
  }
}

/** The Ploy or Chem to use now, if any is worth more than keeping it. */
export function bestExtra(moment: Moment): Command | undefined {
  const { decision } = moment;
  const uses = decision.offers
    .filter(({ role, unavailable }) => role === 'extra' && !unavailable)
    .flatMap((offer) => usesOf(moment, offer))
    .filter(({ gain, command }) => gain > 0 && !judge(decision, command).refusal);
  return best(uses, ({ gain }) => gain)?.command;
}
