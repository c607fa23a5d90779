import { STAND_OFF } from '../stand-off.ts';
import type { DisksState } from '../state.ts';

/** 1 at first, and ever more as the turns run out or a stand-off drags on, since either is the defence's win. */
export function urgency({ turn, turns, quietTurns = 0 }: DisksState): number {
  const [gone, allowed] = turns === null ? [quietTurns + 1, STAND_OFF] : [turn, turns];
  return 1 + (2 * gone) / (allowed - gone + 2);
}
