import {
  type BotHeuristics,
  type Candidate,
  type Command,
  candidateFor,
  type Decision,
  only,
  type Random,
} from '@sandtable/engine';
import { blockCandidates } from '../../blocks/tactics/candidates.ts';
import { best } from '../../common/best.ts';
import { priceOfMove, type Scouts } from '../edge.ts';
import type { SkirmishState } from '../state.ts';
import type { Rolled } from '../test-dice.ts';
import { actionPlans } from './actions.ts';
import {
  bestBlock,
  bestFind,
  doseBeforeTest,
  luckyBreak,
  newTarget,
  rummageAgain,
  rummageScouted,
} from './answers.ts';
import { boardOf } from './board.ts';
import { bestExtra } from './extras.ts';
import { ring } from './goals.ts';
import { routesTo } from './moves.ts';
import { cheeseIt, deployNext, placeSearchToken, scoutAhead } from './setup.ts';
import { isStalling } from './supplies.ts';
import { isQuiet, worth } from './worth.ts';

/** In points. A crew that is stalling makes a second Action in a Turn only for more than this. */
const CANNOT_WAIT = 0.8;

/** A Pass is never a candidate. It is the fallback, for when no model has anything useful left to do. */
function turnCandidates(state: SkirmishState, decision: Decision, random: Random): Candidate[] {
  const board = boardOf(state);
  const plans = actionPlans(board, decision.offers, random);
  const extra = bestExtra({ board, seat: decision.seat, decision, plans, random });
  if (extra) return only(extra);
  const now = isStalling(board) ? plans.filter(({ gain }) => gain > CANNOT_WAIT) : plans;
  return [
    candidateFor(0, { offer: 'end-turn' }),
    ...now.map(({ gain, command }) => candidateFor(gain, command)),
  ];
}

const WAYS_TO_DRAG = 12;

/** Where the target ends matters as much as the move, so each way is rehearsed. */
function seizures({ offers: [move], fallback }: Decision, random: Random): Candidate[] {
  const input = move?.input;
  if (!move || input?.kind !== 'path') return [];
  const routes = routesTo(input, ring(input.from, input.allowances[0].length, WAYS_TO_DRAG, random));
  return [
    candidateFor(1, fallback),
    ...routes.map((route) => candidateFor(random(), { offer: move.id, route: route.slice(1) })),
  ];
}

/** The answers that can be worked out, and need no rehearsal. */
function reflex(state: SkirmishState, decision: Decision): Command | undefined {
  const [task] = state.agenda;
  switch (task?.step) {
    case 'lucky-break':
      return luckyBreak(boardOf(state), decision, task.args as Rolled);
    case 'offer-block':
      return bestBlock(boardOf(state), decision);
    case 'retarget':
      return newTarget(boardOf(state), decision);
    case 'choose-find':
    case 'second-find':
      return bestFind(boardOf(state), decision);
    case 'rummage-again':
      return rummageAgain(decision, (task.args as { faces: number[] }).faces);
    case 'rummage-scouted':
      return rummageScouted(decision, (task.args as { faces: number[] }).faces);
    case 'dose-before-test':
      return doseBeforeTest(boardOf(state), decision, task.args as Parameters<typeof doseBeforeTest>[2]);
    case 'exit':
    case 'get-out':
      // The ways out are listed before Stay.
      return decision.offers[0] && { offer: decision.offers[0].id };
    default:
      return undefined;
  }
}

function candidates(state: SkirmishState, decision: Decision, random: Random): Candidate[] {
  const answers = (): Candidate[] => decision.offers.map(({ id }) => candidateFor(0, { offer: id }));
  const ofBlocks = blockCandidates(state, decision, random);
  if (ofBlocks) return ofBlocks;
  switch (state.agenda[0]?.step) {
    case 'free-move':
    case 'free-shot':
    case 'slip-away':
      return only(best(actionPlans(boardOf(state), decision.offers, random), ({ gain }) => gain)?.command);
    case 'seize':
      return seizures(decision, random);
    case 'keep-up':
      return ['follow', 'stay'].map((offer) => candidateFor(0, { offer }));
    case 'place-cache':
      return [];
    case 'play-turn':
      return turnCandidates(state, decision, random);
    case 'choose-sides':
      return only({ offer: decision.offers[Math.floor(random() * decision.offers.length)]?.id ?? '' });
    case 'place-search-token':
      return only(placeSearchToken(boardOf(state), decision, random));
    case 'deploy':
      return only(deployNext(boardOf(state), decision, random));
    case 'cheese-it':
      return only(cheeseIt(boardOf(state), decision, random));
    case 'scout-ahead':
      return only(scoutAhead(boardOf(state), decision, priceOfMove(state.agenda[0].args as Scouts), random));
    case 'get-out':
      return answers();
    default: {
      const answer = reflex(state, decision);
      return answer ? only(answer) : answers();
    }
  }
}

export const heuristics: BotHeuristics<SkirmishState> = { breadth: 4, candidates, isQuiet, reflex, worth };
