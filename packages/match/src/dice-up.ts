import { type GameEvent, type GameState, say } from '@sandtable/engine';

/** A seat whose dice are down plays again once it has been given time. What was passed over stays so. */
export function returnsToPlay({ diceDown, clocks }: GameState): GameEvent[] {
  if (!diceDown) return [];
  const value = diceDown.filter((seat) => !clocks?.left[seat]);
  return diceDown
    .filter((seat) => !value.includes(seat))
    .map((seat) => ({
      rule: 'clocks',
      seat,
      text: say`${{ side: seat }} have time again, and play on from here`,
      changes: [{ op: 'replace', path: ['diceDown'], value }],
    }));
}
