import type { Command } from '@sandtable/engine';
import { best } from '../../common/best.ts';
import { inPlay } from '../../common/pieces.ts';
import { isSlowed } from '../actions/flipping.ts';
import { CARDS, type Card } from '../cards.ts';
import { ATTACKER, type DisksState } from '../state.ts';
import { isInBrawl } from '../units.ts';
import { dangerTo } from './danger.ts';
import { gainFromShooting } from './shots.ts';

/** An Ace comes after Raven's Lightning, too late to hide from it, so it is the last card to be used. */
const LATE: readonly Card[] = [...CARDS.slice(0, -1).toReversed(), 'A'];

/**
 * High cards go to those with the most to gain or lose. The rest act late: one in a brawl may have been freed by then,
 * and one that has no shot from its Building steps out when the enemy has fired, to run on with a high card next turn.
 * Cards that are already laid stay, since a person may have laid them.
 */
export function nextCard(state: DisksState): Command | undefined {
  const units = inPlay(state, ATTACKER);
  const stakes = units
    .filter(({ card }) => !card)
    .map((unit) => {
      const shot = gainFromShooting(state, unit, null);
      const isLate = isInBrawl(state, unit) || (shot === 0 && isSlowed(state, unit));
      return { unit, isLate, stake: isLate ? 0 : shot + dangerTo(state, unit) };
    });
  const next = best(stakes, ({ stake }) => stake);
  const card = (next?.isLate ? LATE : CARDS).find((each) => units.every((unit) => unit.card !== each));
  return next && card && { offer: `lay:${next.unit.id}:${card}` };
}
