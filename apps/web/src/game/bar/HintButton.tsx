import type { GameState } from '@sandtable/engine';
import { Lightbulb } from 'lucide';
import type { VNode } from 'preact';
import type { Plan } from '../../tools/plan.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { Sitting } from '../sitting.ts';

/** "Hint: Gunner · Open Fire → Raider", and below it the weapon and the extras, or the question that it answers. */
export function hintPrompt(
  { pieces, awaiting }: GameState,
  { offer, command }: Plan,
): { prompt: string; hint: string } {
  const actor = pieces[offer.piece ?? '']?.name;
  const target = pieces[command.target ?? '']?.name;
  const deed = actor && actor !== offer.label ? `${actor} · ${offer.label}` : offer.label;
  const extras = offer.options?.filter(({ id }) => command.options?.includes(id)) ?? [];
  const parts = [
    offer.input.kind === 'choose' && awaiting?.prompt,
    offer.detail,
    extras.length > 0 && `With ${extras.map(({ label }) => label).join(' and ')}`,
    'H plays it, and Esc puts it away',
  ];
  return {
    prompt: target ? `Hint: ${deed} → ${target}` : `Hint: ${deed}`,
    hint: parts.filter(Boolean).join(' · '),
  };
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
