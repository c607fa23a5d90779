import { FastForward, Undo2, WandSparkles } from 'lucide';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { Button } from '../../../ui/Button.tsx';
import { Timeline } from '../timeline/Timeline.tsx';
import { ExtrasMenu } from './ExtrasMenu.tsx';
import { HintButton } from './HintButton.tsx';
import { declinesAmongAnswers, FinishButtons, hasExtrasMenu, OfferRow } from './OfferRow.tsx';
import { isOutOfTime, ownPrompt, watchingPrompt } from './prompts.ts';
import { useLongPress } from './useLongPress.ts';
import './ActionBar.css';
import './compact-bar.css';

const FREE_UNDO = 'Free until a die is rolled or your opponent acts (Ctrl+Z). After that, ask from the menu';
const TIMED_UNDO =
  'Until a die is rolled or your opponent acts (Ctrl+Z). Once their clock is running, it costs you up to 10 seconds';
const DAYS_UNDO =
  'Until a die is rolled or your opponent acts (Ctrl+Z). Your time goes back to the deadline that you had';

/** Whose decision it is, what it is, and the buttons for it. */
export function ActionBar({ controller }: { controller: GameController }): VNode {
  const { awaiting, clocks } = controller.state.value;
  const { autoSetup } = controller;
  const { fastForward } = controller.match.value;
  const own = controller.selection.intent.value;
  const intent = own && !controller.isSilenced(own.decision) && !autoSetup.isOn.value ? own : null;
  const { prompt, hint } = intent ? ownPrompt(controller, intent) : watchingPrompt(controller);
  const offers = intent?.decision.offers ?? [];
  const extras = offers.filter(({ role }) => role === 'extra');
  const isRefereedPlayer = controller.player && awaiting && !controller.rules.edit;
  const [bar, explanation] = useLongPress();
  return (
    <section
      ref={bar}
      class={`bar ${intent ? 'own' : ''}`}
      data-seat={awaiting?.seat}
      data-covers-table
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
          <p>{hint}</p>
        </div>
        {intent && extras.length > 0 && hasExtrasMenu(controller, intent) && (
          <ExtrasMenu controller={controller} extras={extras} />
        )}
        {isRefereedPlayer && !isOutOfTime(controller) && autoSetup.isSettingUp.value && (
          <Button
            isOn={autoSetup.isOn.value}
            icon={WandSparkles}
            label="Set up for me"
            title="The tactician places your pieces, and your other choices before play take their defaults"
            onClick={() => autoSetup.toggle()}
          />
        )}
        {controller.isAlone && awaiting && <HintButton controller={controller} />}
        {controller.isAlone && awaiting && (
          <Button
            isOn={fastForward}
            icon={FastForward}
            label={<span class="wide-only">Fast-forward</span>}
            title="Your opponent plays without pausing"
            onClick={() => controller.ask({ type: 'fast-forward', on: !fastForward })}
          />
        )}
        {isRefereedPlayer && (
          <Button
            icon={Undo2}
            label={<span class="wide-only">Undo</span>}
            disabled={!controller.canUndo}
            title={clocks?.perDecision ? DAYS_UNDO : clocks ? TIMED_UNDO : FREE_UNDO}
            onClick={() => controller.undo()}
          />
        )}
        {!declinesAmongAnswers(offers) && <FinishButtons controller={controller} offers={offers} />}
      </div>
      {intent && <OfferRow controller={controller} intent={intent} />}
      {controller.playback && <Timeline controller={controller} playback={controller.playback} />}
    </section>
  );
}
