import {
  type Command,
  type Decision,
  EvenDice,
  judge,
  listOffers,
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
import { brawlOffers } from '../actions/brawl.ts';
import { MOVE } from '../actions/get-moving.ts';
import { openFireOffers } from '../actions/open-fire.ts';
import { isIrradiated } from '../attack/endurance.ts';
import { CHEM_IDS, CHEMS, type Chem } from '../crew.ts';
import { modulesOf } from '../modules/index.ts';
import { skirmishRules } from '../rules.ts';
import { healthOf } from '../special/in-force.ts';
import type { SkirmishState } from '../state.ts';
import { actionsOf } from '../turn-offers.ts';
import { actionPlans, isInDanger, patched } from './actions.ts';
import {
  actionsLeft,
  apart,
  type Board,
  boardOf,
  crewActionsLeft,
  crewOf,
  isInContact,
  type PlacedModel,
  placedModelOf,
  replacing,
  withFatigue,
  withModel,
} from './board.ts';
import { bestAttack, expectedLead, stakeOf, stakesOf } from './expected-lead.ts';
import { RADIATION_RISK } from './fallout.ts';
import { ring } from './goals.ts';
import { type ActionPlan, bestGain } from './plan.ts';
import { chemWorth, ployCost } from './reserves.ts';
import { runsOf } from './supplies.ts';

/** How many directions are tried for a Lasso. Half lead toward no Setup Area, and so are illegal. */
const LASSO_DIRECTIONS = 24;
const LASSO_CORNERS = [45, 135, 225, 315].map(degrees);
/** The least gain for which a Ploy or a Chem is spent, even one that would otherwise go unused. */
const LEAST_USE = 0.05;
/**
 * A model is revived at once if losing a Fatigue gains this much. Otherwise it waits until the crew has nothing
 * else to do.
 */
const URGENT = 0.6;
/** The share of an Action's gain that is lost by letting the enemy have a Turn first. */
const TEMPO = 0.25;

/** The start or middle of a Turn, with the Actions that are open to the crew as things stand. */
interface TurnContext {
  readonly board: Board;
  readonly seat: Seat;
  readonly decision: Decision;
  readonly plans: readonly ActionPlan[];
  readonly random: Random;
}

function isAboutToPass({ board, plans }: TurnContext): boolean {
  return plans.length === 0 && !currentTurn(board.state).model;
}

/** What it costs to spend a Ploy or a Chem now. One that is not used before the last Pass is lost anyway. */
function priced(context: TurnContext, cost: number): number {
  return context.board.roundsAfter === 0 && isAboutToPass(context) ? LEAST_USE : cost;
}

function usersOf({ board }: TurnContext, offer: Offer): PlacedModel[] {
  return targetsOf(offer.input).flatMap(({ piece }) => placedModelOf(board, piece) ?? []);
}

/** The Lasso is saved until the enemy can no longer answer it, or the crew can no longer wait. */
function lasso(context: TurnContext, { id, piece, input }: Offer): ActionPlan[] {
  const { board, seat, decision, random } = context;
  const herd = board.herds.find((each) => each.id === piece);
  const isTime = isAboutToPass(context) || crewActionsLeft(board, opponent(seat)) === 0;
  if (!herd || input.kind !== 'path' || !isTime) return [];
  const { length } = input.allowances[0];
  const bar = expectedLead(board, seat) + priced(context, ployCost(board, seat, 'lasso'));
  // The longest pulls to either side are at 45°, where directions taken at random would never fall.
  const corners = LASSO_CORNERS.map((angle) => add(herd.at, scale(direction(angle), 2 * length)));
  return [...ring(herd.at, length, LASSO_DIRECTIONS, random), ...corners].flatMap((goal) => {
    const [, at = goal] = shorten([herd.at, goal], length);
    const command = { offer: id, route: [at] };
    if (judge(decision, command).refusal) return [];
    const after = { ...board, herds: replacing(board.herds, { ...herd, at }) };
    return { command, gain: expectedLead(after, seat) - bar };
  });
}

/** Second Wind or Jet, for the model that would do most with one more Action. */
function revival(context: TurnContext, offer: Offer, cost: number): ActionPlan[] {
  const { board, seat, random } = context;
  const before = expectedLead(board, seat);
  return usersOf(context, offer).flatMap((model) => {
    const revived = withFatigue(model, -1);
    const relief = expectedLead(withModel(board, revived), seat) - before;
    if (relief < URGENT && !isAboutToPass(context)) return [];
    const state = supposing(board.state, revived);
    const plans = actionPlans(
      boardOf(state),
      listOffers(actionsOf({ state, modules: modulesOf(state) }, revived)),
      random,
    );
    if (plans.length === 0) return [];
    const gain = relief + Math.max(...plans.map((plan) => plan.gain)) - priced(context, cost);
    return { gain, command: { offer: offer.id, target: model.id } };
  });
}

/** Nuka-Cola is worth the supporters that it adds to the shot that is about to be taken. */
function nukaCola({ board, decision, plans, random }: TurnContext, offer: Offer): ActionPlan[] {
  const next = best(plans, ({ gain }) => gain);
  const shot = decision.offers.find(({ id, rule }) => id === next?.command.offer && rule === 'open-fire');
  const shooter = placedModelOf(board, shot?.piece);
  if (!next || !shooter) return [];
  const state = { ...board.state, turn: { ...currentTurn(board.state), nukaCola: true } };
  const better = actionPlans(
    boardOf(state),
    listOffers(openFireOffers({ state, modules: [] }, shooter)),
    random,
  );
  const gain = bestGain(better) - bestGain([next]) - chemWorth(board, 'nuka-cola');
  return [{ gain, command: { offer: offer.id } }];
}

/** A Chem that lasts the Turn is worth what it adds to the attack that is about to be made. */
function turnDose({ board, decision, plans, random }: TurnContext, offer: Offer, chem: Chem): ActionPlan[] {
  const next = best(plans, ({ gain }) => gain);
  const attack = decision.offers.find(
    ({ id, rule }) => id === next?.command.offer && ['open-fire', 'brawl'].includes(rule),
  );
  const model = placedModelOf(board, attack?.piece);
  if (!next || !model) return [];
  const dosed = { ...model, doses: [...(model.doses ?? []), chem] };
  const situation = { state: supposing(board.state, dosed), modules: [] };
  const offers = listOffers([openFireOffers(situation, dosed), brawlOffers(situation, dosed)]);
  const better = actionPlans(boardOf(situation.state), offers, random);
  const gain = bestGain(better) - bestGain([next]) - chemWorth(board, chem);
  return [{ gain, command: { offer: offer.id, target: model.id } }];
}

/** One that lasts the game gains nothing by waiting. It goes to the model with most at stake for each Health left. */
function gameDose(context: TurnContext, offer: Offer): ActionPlan[] {
  return usersOf(context, offer).map((model) => ({
    gain: stakeOf(context.board, model) / (healthOf(model) - model.injuries),
    command: { offer: offer.id, target: model.id },
  }));
}

/** A Stimpak is used only once a model is acting, since taking one would decide whose Turn it is. */
function stimpak({ board, seat }: TurnContext, offer: Offer): ActionPlan[] {
  const model = placedModelOf(board, currentTurn(board.state).model);
  if (!model || !isInDanger(board, model)) return [];
  const relief = expectedLead(withModel(board, patched(model)), seat) - expectedLead(board, seat);
  return [{ gain: relief - chemWorth(board, 'stimpak'), command: { offer: offer.id, target: model.id } }];
}

function radX(context: TurnContext, offer: Offer): ActionPlan[] {
  const { board, seat } = context;
  if (crewActionsLeft(board, opponent(seat)) === 0) return [];
  return usersOf(context, offer)
    .filter((model) => isIrradiated(board.state, model))
    .map((model) => ({
      gain: RADIATION_RISK * stakeOf(board, model) - chemWorth(board, 'rad-x'),
      command: { offer: offer.id, target: model.id },
    }));
}

/** Teamwork is used to get a carrier out, to catch one, or to make a strong attack, before the enemy moves. */
function teamwork({ board, seat, plans }: TurnContext, offer: Offer): ActionPlan[] {
  if (bestGain(plans) > 0 || crewActionsLeft(board, opponent(seat)) === 0) return [];
  const { model: acting } = currentTurn(board.state);
  const others = crewOf(board, seat).filter((model) => model.id !== acting && actionsLeft(board, model) > 0);
  const canCatch = (runner: PlacedModel): boolean =>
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

/** A scenario's Ploy is tried out, and judged by the position that it leaves. */
function scenarioPloy(context: TurnContext, offer: Offer): ActionPlan[] {
  const { board, seat } = context;
  const command = { offer: offer.id };
  const after = skirmishRules.rehearse(board.state, command, new EvenDice(0.5), () => true) as SkirmishState;
  const gain =
    expectedLead(boardOf(after), seat) -
    expectedLead(board, seat) -
    priced(context, ployCost(board, seat, offer.rule)) / 2;
  return [{ gain, command }];
}

/** The ways to use a Ploy or a Chem. The bot never Retreats, which would only serve to keep a lead. */
function usesOf(context: TurnContext, offer: Offer): ActionPlan[] {
  const { board, seat } = context;
  const chem = CHEM_IDS.find((each) => each === offer.rule && CHEMS[each].lasts);
  if (chem) return CHEMS[chem].lasts === 'game' ? gameDose(context, offer) : turnDose(context, offer, chem);
  switch (offer.rule) {
    case 'lasso':
      return lasso(context, offer);
    case 'second-wind':
      return revival(context, offer, ployCost(board, seat, offer.rule));
    case 'jet':
      return revival(context, offer, chemWorth(board, offer.rule));
    case 'teamwork':
      return teamwork(context, offer);
    case 'nuka-cola':
      return nukaCola(context, offer);
    case 'stimpak':
      return stimpak(context, offer);
    case 'rad-x':
      return radX(context, offer);
    default:
      return offer.id.startsWith('ploy:') ? scenarioPloy(context, offer) : [];
  }
}

/** The Ploy or Chem to use now, if any is worth more than keeping it. */
export function bestExtra(context: TurnContext): Command | undefined {
  const { decision } = context;
  const uses = decision.offers
    .filter(({ role, unavailable }) => role === 'extra' && !unavailable)
    .flatMap((offer) => usesOf(context, offer))
    .filter(({ gain, command }) => gain > 0 && !judge(decision, command).refusal);
  return best(uses, ({ gain }) => gain)?.command;
}
