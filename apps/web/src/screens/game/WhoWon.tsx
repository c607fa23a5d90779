import type { GameState } from '@sandtable/engine';
import type { VNode } from 'preact';

/** `describeResult` for a heading, where the name must not change the direction of the words round it. */
export function WhoWon({ state: { result, sides } }: { state: GameState }): VNode | null {
  if (!result) return null;
  if (result.winner === null) return <>A draw</>;
  return (
    <>
      <bdi>{sides[result.winner].name}</bdi> win
    </>
  );
}
