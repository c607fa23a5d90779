import type { GameState } from '@sandtable/engine';

/** Who won, which a final score does not say: the side with more points may concede, or lose outright. Empty until the end. */
export function describeResult({ result, sides }: GameState): string {
  if (!result) return '';
  return result.winner === null ? 'A draw' : `${sides[result.winner].name} win`;
}
