import { useSignal } from '@preact/signals';
import { Flag } from 'lucide';
import { Fragment, type VNode } from 'preact';
import { TipSettings } from '../../learning/TipSettings.tsx';
import { PicturesSwitch } from '../../pictures/PicturesSwitch.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { soundOn } from '../attention.ts';
import { Requests } from '../manners/Requests.tsx';
import { CONTROLS } from '../shortcuts.ts';
import type { Sitting } from '../sitting.ts';

function Settings({ sitting: { silenced } }: { sitting: Sitting }): VNode {
  const toggleSound = (): void => {
    soundOn.value = !soundOn.value;
  };
  const askAgain = (rule: string): void => {
    silenced.value = silenced.value.filter((question) => question.rule !== rule);
  };
  return (
    <div class="menu-section">
      <label>
        <input type="checkbox" checked={soundOn.value} onChange={toggleSound} />
        Chime when it is my decision
      </label>
      {silenced.value.map(({ rule, name }) => (
        <button key={rule} type="button" class="button" onClick={() => askAgain(rule)}>
          Ask me about {name} again
        </button>
      ))}
    </div>
  );
}

export function MenuDialog({ sitting, onClose }: { sitting: Sitting; onClose(): void }): VNode {
  const isConceding = useSignal(false);
  if (isConceding.value) {
    const concede = (): void => void sitting.ask((player) => player.concede());
    return (
      <Confirm
        title="Concede"
        text="Your opponent wins at once. This cannot be undone."
        onYes={concede}
        onClose={onClose}
      />
    );
  }
  const startConceding = (): void => {
    isConceding.value = true;
  };
  return (
    <Dialog title="Menu" onClose={onClose}>
      <dl class="controls">
        {[...sitting.skin.controls, ...CONTROLS].map(([keys, does]) => (
          <Fragment key={keys}>
            <dt>{keys}</dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
      {sitting.player && <Settings sitting={sitting} />}
      {sitting.match.value.pictured && <PicturesSwitch />}
      <TipSettings sitting={sitting} />
      {sitting.player && !sitting.state.value.result && (
        <div class="button-row">
          <Requests sitting={sitting} onAsked={onClose} />
          <button type="button" class="button" onClick={startConceding}>
            <Icon of={Flag} />
            Concede
          </button>
        </div>
      )}
    </Dialog>
  );
}
