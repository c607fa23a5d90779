import { useSignal } from '@preact/signals';
import { Flag, Keyboard, Share2 } from 'lucide';
import type { VNode } from 'preact';
import { PicturesSwitch } from '../../../components/PicturesSwitch.tsx';
import { LazyPushSwitch } from '../../../components/push/LazyPushSwitch.tsx';
import type { GameController } from '../../../controller/game-controller.ts';
import { followsDecisions, motionOn, soundOn, toggleSound } from '../../../storage/settings.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { isPhone } from '../../../ui/device.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Lazy } from '../../../ui/Lazy.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { Requests } from '../agreements/Requests.tsx';
import { LazyFixtureLine } from '../LazyFixtureLine.tsx';
import { TipSettings } from '../tips/TipSettings.tsx';

function Settings({ controller: { silenced, rules } }: { controller: GameController }): VNode {
  const toggleMotion = (): void => {
    motionOn.value = !motionOn.value;
  };
  const toggleFollowing = (isOn: boolean): void => {
    followsDecisions.value = isOn;
  };
  const askAgain = (rule: string): void => {
    silenced.value = silenced.value.filter((question) => question.rule !== rule);
  };
  return (
    <div class="menu-section">
      <Switch
        label={
          rules.edit
            ? 'Sound: dice, and a chime for my turn'
            : 'Sound: dice, shots, and a chime for my decisions'
        }
        isOn={soundOn.value}
        onSwitch={toggleSound}
      />
      <Switch
        label="Less motion: pieces jump, and dice do not tumble"
        isOn={!motionOn.value}
        onSwitch={toggleMotion}
      />
      {isPhone.value && !rules.edit && (
        <Switch
          label="Move the view to each of my decisions"
          isOn={followsDecisions.value}
          onSwitch={toggleFollowing}
        />
      )}
      {silenced.value.map(({ rule, name }) => (
        <button key={rule} type="button" class="button" onClick={() => askAgain(rule)}>
          Ask me about {name} again
        </button>
      ))}
    </div>
  );
}

export function MenuDialog({
  controller,
  onControls,
  onShare,
  onClose,
}: {
  controller: GameController;
  onControls(): void;
  onShare: (() => void) | undefined;
  onClose(): void;
}): VNode {
  const isConceding = useSignal(false);
  if (isConceding.value) {
    const concede = (): void => void controller.ask({ type: 'concede' });
    return (
      <Confirm
        title="Concede"
        text="Your opponent wins at once. This cannot be undone."
        onYes={concede}
        onClose={onClose}
      />
    );
  }
  const [match, seat] = [controller.match.value, controller.store.seat.value];
  const startConceding = (): void => {
    isConceding.value = true;
  };
  return (
    <Dialog title="Menu" onClose={onClose}>
      <LazyFixtureLine controller={controller} />
      <div class="button-row">
        {onShare && <Button icon={Share2} label="Share" onClick={onShare} />}
        <button type="button" class="button" onClick={onControls}>
          <Icon of={Keyboard} /> Keys and gestures <kbd>?</kbd>
        </button>
      </div>
      {match.fixture && seat !== null && (
        <Lazy
          load={async () => (await import('../../../components/tournament/judge/CallJudge.tsx')).CallJudge}
          props={{ match, seat, onCalled: onClose }}
        />
      )}
      <Settings controller={controller} />
      {match.pictured && <PicturesSwitch />}
      {controller.player && !controller.isAlone && <LazyPushSwitch />}
      <TipSettings controller={controller} />
      {controller.player && !controller.state.value.result && (
        <div class="button-row">
          <Requests controller={controller} onAsked={onClose} />
          <Button icon={Flag} label="Concede" onClick={startConceding} />
        </div>
      )}
    </Dialog>
  );
}
