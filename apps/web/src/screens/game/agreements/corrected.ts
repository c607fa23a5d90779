import { describeByHand, type GameState } from '@sandtable/engine';

/** What a result adds to its reason. A table with no rules is played wholly by hand, so that goes unsaid. */
export function correctedNote(state: GameState): string {
  return ['rules' in state && describeByHand(state), state.result?.amendment].filter(Boolean).join(' ');
}
