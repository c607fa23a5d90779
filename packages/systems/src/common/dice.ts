import type { Die } from '@sandtable/engine';

export const D6 = 6;

/** The same dice, each marked as a hit or a miss. */
export function judged(dice: readonly Die[], succeeds: (face: number) => boolean): Die[] {
  return dice.map((die) => ({ ...die, outcome: succeeds(die.face) ? 'hit' : 'miss' }));
}

export function hitsIn(dice: readonly Die[]): number {
  return dice.filter(({ outcome }) => outcome === 'hit').length;
}
