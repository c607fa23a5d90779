import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameController } from '../../../controller/game-controller.ts';
import { Lazy } from '../../../ui/Lazy.tsx';

function isWanted({ confirmed, state, isAlone }: GameController, after: number): boolean {
  const { awaiting, clocks } = state.value;
  const isOwnTimeRunning =
    clocks && !clocks.perDecision && !clocks.paused && awaiting?.seat === confirmed.seat.value;
  // A bot may begin while its game's page is still loading.
  return !isOwnTimeRunning && !(isAlone && after === 0);
}

/** Fetches the recap's code only for a player who has missed something, and has the time to see it. */
export function LazyRecap({
  controller,
  isTableDrawn,
}: {
  controller: GameController;
  isTableDrawn: boolean;
}): VNode | null {
  const { missedAfter } = controller.confirmed;
  const after = missedAfter.value;
  const isShown = after !== null && isWanted(controller, after);
  useEffect(() => {
    if (!isShown && missedAfter.peek() === after) missedAfter.value = null;
  }, [isShown, after]);
  if (!isShown) return null;
  return (
    <Lazy
      key={after}
      load={async () => (await import('./Recap.tsx')).Recap}
      props={{ controller, after, isTableDrawn }}
    />
  );
}
