import { count } from '../core/event.ts';
import type { GameState } from '../core/state.ts';

/** What the players did outside the rules, for a result and for the check of a record. Empty if they did nothing. */
export function describeByHand(state: GameState): string {
  const { corrections = 0, judgesCorrections = 0, allowed = 0, changedRolls = 0, aids } = state;
  const often = ['once', 'twice'][corrections - 1] ?? `${corrections} times`;
  const byJudge = judgesCorrections < corrections ? 'by agreement and by the judge' : 'by the judge';
  const makers = judgesCorrections > 0 ? byJudge : 'by agreement';
  const looseRolls = aids?.rollCount ?? 0;
  const acts = [
    allowed > 0 && `${count(allowed, 'act')} allowed against the rules`,
    changedRolls > 0 && count(changedRolls, 'change to a roll', 'changes to rolls'),
    looseRolls > 0 && count(looseRolls, 'loose roll'),
  ].filter(Boolean);
  const sentences = [
    corrections > 0 && `The game was corrected ${often}, ${makers}.`,
    acts.length > 0 && `By hand: ${acts.join(', ')}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
