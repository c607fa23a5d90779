import type { GameState } from '@sandtable/engine';

/** What a result adds to its reason. Empty if the game was never corrected. */
export function correctedNote({ corrections }: GameState): string {
  if (!corrections) return '';
  const often = ['once', 'twice'][corrections - 1] ?? `${corrections} times`;
  return `The game was corrected ${often}, by agreement.`;
}
