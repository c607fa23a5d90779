import type { Die } from '@sandtable/engine';

export const D6 = 6;

/** Dice that have just been rolled, each marked as a hit or a miss. */
export function judged(dice: readonly Die[], succeeds: (face: number) => boolean): Die[] {
  return dice.map(({ position, face }) => ({ position, face, outcome: succeeds(face) ? 'hit' : 'miss' }));
}

export function hitsIn(dice: readonly Die[]): number {
  return dice.filter(({ outcome }) => outcome === 'hit').length;
}
