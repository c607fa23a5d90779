import { useSignal } from '@preact/signals';
import type { Offer } from '@sandtable/engine';
import { ChevronUp, FastForward, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { Timeline } from '../../replay/Timeline.tsx';
import { needsTarget } from '../../tools/draft.ts';
import { actionsOf, dragOffer, hasRoute, type Intent, legalTargets } from '../../tools/offers.ts';
import type { Plan } from '../../tools/plan.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { Sitting } from '../sitting.ts';
import { HintButton, hintPrompt } from './HintButton.tsx';
import { groupByLabel, OfferButton } from './OfferButton.tsx';
import { FinishButtons, hasExtrasMenu, OfferRow } from './OfferRow.tsx';
import './ActionBar.css';

interface Prompt {
  readonly prompt: string;
  readonly hint: string | undefined;
}

function draftHint({ decision }: Intent, plan: Plan): string {
  const against = actionsOf(decision, plan.offer.piece).find(
    ({ input, unavailable }) => input.kind === 'formation' && input.targets && !unavailable,
  );
  const orAttack = against ? `, or click an enemy to ${against.label}` : '';
  const next = needsTarget(plan) ? 'Click its target' : `Enter confirms${orAttack}`;
  return `${next}. Drag a ghost to adjust it.`;
}

function ownPrompt(sitting: Sitting, intent: Intent): Prompt {
  const { decision, acting, armed } = intent;
  const held = sitting.hand.held.value;
  const { pieces } = sitting.state.value;
  const drafted = sitting.drafted.value;
  const hinted = sitting.selection.hint.value;
  if (hinted && !drafted) return hintPrompt(sitting.state.value, hinted);
  if (drafted)
    return {
      prompt: `${pieces[drafted.offer.piece ?? '']?.name} · ${drafted.offer.label}`,
      hint: draftHint(intent, drafted),
    };
  if (held && hasRoute(held)) {
    const how = sitting.hand.isDragging
      ? 'Space fixes a corner'
      : 'Or click its end; Shift-click fixes a corner';
    return {
      prompt: `${pieces[held.piece ?? '']?.name} · ${held.label}`,
      hint: `${held.hint ?? ''} ${how}. Esc cancels.`,
    };
  }
  if (held?.input.kind === 'manoeuvre') {
    return {
      prompt: `${pieces[held.piece ?? '']?.name} · ${held.label}`,
      hint: 'R and Q set the way that it will face. Alt stops the snapping. Esc cancels.',
    };
  }
  if (armed[0]) return { prompt: armed[0].label, hint: `${armed[0].hint ?? ''} Esc cancels.` };

  const piece = pieces[acting ?? ''];
  if (!piece?.at) return { prompt: decision.prompt, hint: decision.hint };
  const drag = dragOffer(intent, piece.id);
  const click = legalTargets(intent).size > 0 ? 'Click a marked target.' : '';
  const howTo = [drag?.unavailable ? '' : drag?.hint, click].filter(Boolean).join(' ');
  const hint =
    piece.id === decision.focus
      ? (decision.hint ?? howTo)
      : howTo || drag?.unavailable?.text || decision.hint;
  const isNamed = decision.prompt.includes(piece.name);
  return { prompt: isNamed ? decision.prompt : `${piece.name} · ${decision.prompt}`, hint };
}

function watchingPrompt(sitting: Sitting): Prompt {
  const { awaiting, result } = sitting.state.value;
  if (!awaiting) return { prompt: 'The game is over', hint: result?.reason };
  const { occupant, online } = sitting.match.value.seats[awaiting.seat];
  if (occupant === 'table')
    return { prompt: awaiting.prompt, hint: 'The table plays this side, by its script.' };
  const away = occupant === 'human' && !online ? ' (away: the game will keep)' : '';
  const who =
    occupant === 'bot' && !sitting.player
      ? sitting.state.value.sides[awaiting.seat].name
      : sitting.nameOf(awaiting.seat);
  if (sitting.playback?.moment.value) return { prompt: `${who} to decide`, hint: awaiting.prompt };
  return { prompt: `Waiting for ${who}${away}`, hint: `Their decision: ${awaiting.prompt}` };
}

function ExtrasMenu({ sitting, extras }: { sitting: Sitting; extras: readonly Offer[] }): VNode {
  const isOpen = useSignal(false);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return (
    // A press on any of its buttons bubbles here, and opens or shuts the menu.
    // biome-ignore lint/a11y: the buttons inside take the keyboard, and their clicks bubble
    <div class="bar-menu" onClick={toggle}>
      <button type="button" class="button" aria-expanded={isOpen.value}>
        {sitting.skin.extrasTitle}
        <Icon of={ChevronUp} />
      </button>
      {isOpen.value && (
        <div class="bar-menu-items">
          {groupByLabel(extras).map((group) => (
            <OfferButton key={group[0].id} sitting={sitting} offers={group} />
          ))}
        </div>
      )}
    </div>
  );
}

function FastForwardButton({ sitting }: { sitting: Sitting }): VNode {
  const isOn = sitting.match.value.fastForward;
  return (
    <button
      type="button"
      class={isOn ? 'button primary' : 'button'}
      aria-pressed={isOn}
      title="Your opponent plays without pausing"
      onClick={() => sitting.ask((player) => player.fastForward(!isOn))}
    >
      <Icon of={FastForward} />
      Fast-forward
    </button>
  );
}

/** Whose decision it is, what it is, and the buttons for it. */
export function ActionBar({ sitting }: { sitting: Sitting }): VNode {
  const { awaiting } = sitting.state.value;
  const own = sitting.selection.intent.value;
  const intent = own && !sitting.isSilenced(own.decision) ? own : null;
  const { prompt, hint } = intent ? ownPrompt(sitting, intent) : watchingPrompt(sitting);
  const offers = intent?.decision.offers ?? [];
  const extras = offers.filter(({ role }) => role === 'extra');
  // With a question to answer, declining stands beside the answers.
  const isQuestion = offers.some(({ role }) => role === 'answer');
  return (
    <section class={`bar ${intent ? 'own' : ''}`} data-seat={awaiting?.seat} aria-label="Your decision">
      <div class="bar-top">
        <div class="bar-prompt">
          <h2 aria-live="polite">{prompt}</h2>
          <p title={hint}>{hint}</p>
        </div>
        {intent && extras.length > 0 && hasExtrasMenu(sitting, intent) && (
          <ExtrasMenu sitting={sitting} extras={extras} />
        )}
        {sitting.isAlone && awaiting && <HintButton sitting={sitting} />}
        {sitting.isAlone && awaiting && <FastForwardButton sitting={sitting} />}
        {sitting.player && awaiting && (
          <button
            type="button"
            class="button"
            disabled={!sitting.canUndo}
            title="Free until a die is rolled or your opponent acts (Ctrl+Z). After that, ask from the menu"
            onClick={() => sitting.undo()}
          >
            <Icon of={Undo2} />
            Undo
          </button>
        )}
        {!isQuestion && <FinishButtons sitting={sitting} offers={offers} />}
      </div>
      {intent && <OfferRow sitting={sitting} intent={intent} />}
      {sitting.playback && <Timeline sitting={sitting} playback={sitting.playback} />}
    </section>
  );
}
