import { RECORD_LIMITS } from '@sandtable/record';
import type { GameSnapshot } from './history.ts';

/**
 * How near a game is to its maximum length, from 0 to 1. The maximum is half of what a record may hold, which leaves
 * room for the rest of the file, for multi-byte characters, and for revisions that 0.1.0 did not count.
 */
function fullness({ revision, size = 0 }: GameSnapshot): number {
  return 2 * Math.max(revision / RECORD_LIMITS.revisions, size / (RECORD_LIMITS.megabytes * 2 ** 20));
}

/** Undo is the only way for one player alone to make a game longer without end, so it stops well before the game does. */
export function isTooLongToUndo(play: GameSnapshot): boolean {
  return fullness(play) >= 0.5;
}

export function isTooLong(play: GameSnapshot): boolean {
  return fullness(play) >= 1;
}
