import type { GameState } from '@sandtable/engine';
import { Lightbulb } from 'lucide';
import type { VNode } from 'preact';
import type { Plan } from '../../tools/plan.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { Sitting } from '../sitting.ts';

/** "Gunner · Open Fire (Rifle) → Raider, with Aim". */
export function describeHint({ pieces }: GameState, { offer, command }: Plan): string {
  const actor = pieces[offer.piece ?? '']?.name;
  const target = pieces[command.target ?? '']?.name;
  const extras = offer.options?.filter(({ id }) => command.options?.includes(id)) ?? [];
  return [
    actor && `${actor} · `,
    offer.label,
    offer.detail && ` (${offer.detail})`,
    target && ` → ${target}`,
    extras.length > 0 && `, with ${extras.map(({ label }) => label).join(' and ')}`,
  ]
    .filter(Boolean)
    .join('');
}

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
      onClick={() => sitting.hint()}
    >
      <Icon of={Lightbulb} />
      {isShown ? 'Play it' : 'Hint'}
    </button>
  );
}
