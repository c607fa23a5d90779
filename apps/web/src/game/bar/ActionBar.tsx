import { FastForward, Undo2, WandSparkles } from 'lucide';
import type { VNode } from 'preact';
import { Timeline } from '../../replay/Timeline.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { Sitting } from '../sitting.ts';
import { ExtrasMenu } from './ExtrasMenu.tsx';
import { HintButton } from './HintButton.tsx';
import { FinishButtons, hasExtrasMenu, OfferRow } from './OfferRow.tsx';
import { ownPrompt, watchingPrompt } from './prompts.ts';
import { useLongPress } from './useLongPress.ts';
import './ActionBar.css';
import './compact-bar.css';

const FREE_UNDO = 'Free until a die is rolled or your opponent acts (Ctrl+Z). After that, ask from the menu';
const TIMED_UNDO =
  'Until a die is rolled or your opponent acts (Ctrl+Z). Once their clock is running, it costs you up to 10 seconds';

function SetUpButton({ sitting: { steward } }: { sitting: Sitting }): VNode {
  const isOn = steward.isOn.value;
  return (
    <button
      type="button"
      class={isOn ? 'button primary' : 'button'}
      aria-pressed={isOn}
      title="The tactician places your pieces, and your other choices before play take their defaults"
      onClick={() => steward.toggle()}
    >
      <Icon of={WandSparkles} />
      Set up for me
    </button>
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
      <span class="wide-only">Fast-forward</span>
    </button>
  );
}

/** Whose decision it is, what it is, and the buttons for it. */
export function ActionBar({ sitting }: { sitting: Sitting }): VNode {
  const { awaiting, clocks } = sitting.state.value;
  const own = sitting.selection.intent.value;
  const intent = own && !sitting.isSilenced(own.decision) && !sitting.steward.isOn.value ? own : null;
  const { prompt, hint } = intent ? ownPrompt(sitting, intent) : watchingPrompt(sitting);
  const offers = intent?.decision.offers ?? [];
  const extras = offers.filter(({ role }) => role === 'extra');
  // With a question to answer, declining stands beside the answers.
  const isQuestion = offers.some(({ role }) => role === 'answer');
  const [bar, explanation] = useLongPress();
  return (
    <section
      ref={bar}
      class={`bar ${intent ? 'own' : ''}`}
      data-seat={awaiting?.seat}
      aria-label="Your decision"
    >
      {explanation && (
        <p role="tooltip" class="tip explanation">
          {explanation}
        </p>
      )}
      <div class="bar-top">
        <div class="bar-prompt" aria-live="polite">
          <h2>{prompt}</h2>
          <p title={hint}>{hint}</p>
        </div>
        {intent && extras.length > 0 && hasExtrasMenu(sitting, intent) && (
          <ExtrasMenu sitting={sitting} extras={extras} />
        )}
        {sitting.player && awaiting && sitting.steward.isSettingUp.value && <SetUpButton sitting={sitting} />}
        {sitting.isAlone && awaiting && <HintButton sitting={sitting} />}
        {sitting.isAlone && awaiting && <FastForwardButton sitting={sitting} />}
        {sitting.player && awaiting && (
          <button
            type="button"
            class="button"
            disabled={!sitting.canUndo}
            title={clocks ? TIMED_UNDO : FREE_UNDO}
            onClick={() => sitting.undo()}
          >
            <Icon of={Undo2} />
            <span class="wide-only">Undo</span>
          </button>
        )}
        {!isQuestion && <FinishButtons sitting={sitting} offers={offers} />}
      </div>
      {intent && <OfferRow sitting={sitting} intent={intent} />}
      {sitting.playback && <Timeline sitting={sitting} playback={sitting.playback} />}
    </section>
  );
}
