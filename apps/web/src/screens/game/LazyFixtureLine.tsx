import type { VNode } from 'preact';
import type { GameController } from '../../controller/game-controller.ts';
import { Lazy } from '../../ui/Lazy.tsx';

/** Nothing, unless the game is part of an event. */
export function LazyFixtureLine({ controller }: { controller: GameController }): VNode | null {
  const { fixture, status } = controller.match.value;
  if (!fixture) return null;
  return (
    <Lazy
      load={async () => (await import('../../components/tournament/FixtureLine.tsx')).FixtureLine}
      props={{ fixture, isOver: status === 'finished' }}
    />
  );
}
