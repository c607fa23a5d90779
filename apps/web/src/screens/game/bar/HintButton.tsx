import { Lightbulb } from 'lucide';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { Icon } from '../../../ui/Icon.tsx';

/** The first press shows what the tactician would do, and the second does it. */
export function HintButton({ controller }: { controller: GameController }): VNode {
  const isShown = controller.selection.hint.value !== null;
  return (
    <button
      type="button"
      class={isShown ? 'button primary' : 'button'}
      disabled={!controller.decision.value}
      aria-busy={controller.awaitsHint.value}
      title={isShown ? 'Do as the tactician would (H)' : 'See what the tactician would do (H)'}
      data-once
      onClick={() => controller.hint()}
    >
      <Icon of={Lightbulb} />
      {isShown ? 'Play it' : <span class="wide-only">Hint</span>}
    </button>
  );
}
