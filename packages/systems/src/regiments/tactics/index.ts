import {
  type BotHeuristics,
  type Candidate,
  type Decision,
  idea,
  judge,
  type Random,
} from '@sandtable/engine';
import type { RegimentsState } from '../state.ts';
import { captorIdeas, fallenTokenIdeas, regroupIdeas } from './aftermath.ts';
import { dropIdeas } from './deployment.ts';
import { fieldOf } from './field.ts';
import { orderIdeas, vanguardIdeas } from './orders.ts';
import { shotIdeas } from './shooting.ts';
import { worth } from './worth.ts';

/** The most promising idea that is legal, for choices where a rehearsal would add only the noise of its dice, or nothing. */
function outright(decision: Decision, candidates: readonly Candidate[]): Candidate[] {
  const isLegal = (each: Candidate): boolean => {
    const command = each.command();
    return !!command && !judge(decision, command).refusal;
  };
  const choice = candidates.toSorted((a, b) => b.priority - a.priority).find(isLegal);
  return choice ? [choice] : [];
}

/** With no idea the fallback is taken: it halts, stays, fights the next combat, and picks a token up. */
function candidates(state: RegimentsState, decision: Decision, random: Random): Candidate[] {
  switch (state.agenda[0]?.step) {
    case 'choose-edge':
      return outright(
        decision,
        decision.offers.map(({ id }) => idea(random(), { offer: id })),
      );
    case 'make-drop':
      return outright(decision, dropIdeas(state, decision, random));
    case 'vanguard-move':
      return vanguardIdeas(fieldOf(state), decision, random);
    case 'move-phase':
      return orderIdeas(fieldOf(state), decision, random);
    case 'shoot-phase':
      return outright(decision, shotIdeas(fieldOf(state), decision));
    case 'regroup':
      return regroupIdeas(fieldOf(state), decision, random);
    case 'share-token':
      return outright(decision, captorIdeas(fieldOf(state), decision));
    case 'leave-token':
      return outright(decision, fallenTokenIdeas(fieldOf(state), decision));
    default:
      return [];
  }
}

/** `worth` reckons with the combats that are still to be fought, so every position is quiet. */
export const heuristics: BotHeuristics<RegimentsState> = {
  breadth: 3,
  candidates,
  isQuiet: () => true,
  worth,
};
