import type { Command } from '@sandtable/engine';
import { inPlay } from '../../common/pieces.ts';
import { isSlowed } from '../actions/flipping.ts';
import { CARDS, type Card } from '../cards.ts';
import { ATTACKER, type DisksState, type Unit } from '../state.ts';
import { isInBrawl } from '../units.ts';
import { dangerTo } from './danger.ts';
import { gainFromShooting } from './shots.ts';

/** An Ace comes after Raven's Lightning, too late to hide from it, so it is the last card to be used. */
const LATE: readonly Card[] = [...CARDS.slice(0, -1).toReversed(), 'A'];

/**
 * High cards go to those with the most to gain or lose. The rest act late: one in a brawl may have been freed by then,
 * and one that has no shot from its Building steps out when the enemy has fired, to run on with a high card next turn.
 */
function handFor(state: DisksState): Map<Unit, Card> {
  const stakes = inPlay(state, ATTACKER).map((unit) => {
    const shot = gainFromShooting(state, unit, null);
    const isLate = isInBrawl(state, unit) || (shot === 0 && isSlowed(state, unit));
    return { unit, isLate, stake: isLate ? 0 : shot + dangerTo(state, unit) };
  });
  const hand = new Map<Unit, Card>();
  for (const { unit, isLate } of stakes.sort((a, b) => b.stake - a.stake)) {
    const card = (isLate ? LATE : CARDS).find((each) => ![...hand.values()].includes(each));
    if (card) hand.set(unit, card);
  }
  return hand;
}

/** The next card to lay. The hand does not depend on the cards already laid, so the deal comes to an end. */
export function nextCard(state: DisksState): Command | undefined {
  const next = [...handFor(state)].find(([unit, card]) => unit.card !== card);
  return next && { offer: `lay:${next[0].id}:${next[1]}` };
}
