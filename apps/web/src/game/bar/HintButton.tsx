import { Lightbulb } from 'lucide';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import type { Sitting } from '../sitting.ts';

/** The first press shows what the tactician would do, and the second does it. */
export function HintButton({ sitting }: { sitting: Sitting }): VNode {
  const isShown = sitting.selection.hint.value !== null;
  return (
    <button
      type="button"
      class={isShown ? 'button primary' : 'button'}
      disabled={!sitting.decision.value}
      aria-busy={sitting.awaitsHint.value}
      title={isShown ? 'Do as the tactician would (H)' : 'See what the tactician would do (H)'}
      data-once
      onClick={() => sitting.hint()}
    >
      <Icon of={Lightbulb} />
      {isShown ? 'Play it' : <span class="wide-only">Hint</span>}
    </button>
  );
}
