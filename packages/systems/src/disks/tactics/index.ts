import {
  type BotHeuristics,
  type Candidate,
  type Command,
  type Decision,
  only,
  type Random,
} from '@sandtable/engine';
import type { DisksState } from '../state.ts';
import { unitOf } from '../units.ts';
import { bootCandidates } from './boot.ts';
import { nextCard } from './deal.ts';
import { nextRecruit } from './recruit.ts';
import { bestShot, shotCandidates, shouldQuickdraw } from './shots.ts';
import { worth } from './worth.ts';

function candidates(state: DisksState, decision: Decision, random: Random): Candidate[] {
  switch (state.agenda[0]?.step) {
    case 'buy-units':
      return only(nextRecruit(state, decision, random));
    case 'lay-cards':
      return only(nextCard(state));
    case 'boot-attacker':
      return bootCandidates(state, unitOf(state, decision.focus), random);
    case 'shoot-on-the-move':
      return shotCandidates(state, unitOf(state, decision.focus), 'moved');
    case 'defenders-shot':
      return shouldQuickdraw(state, unitOf(state, decision.focus)) ? only({ offer: 'quickdraw' }) : [];
    default:
      return [];
  }
}

/** The only question within a boot is whom to shoot after a move. */
function reflex(state: DisksState, { focus }: Decision): Command | undefined {
  const shot = bestShot(state, unitOf(state, focus), 'moved');
  return shot && { offer: 'shoot', target: shot.target.id };
}

/** It plays only the attacker: the defence has its scripts. */
export const heuristics: BotHeuristics<DisksState> = {
  breadth: 10,
  candidates,
  isQuiet: ({ agenda }) => agenda[0]?.step === 'end-boot',
  reflex,
  worth,
};
