import { type EntrantAction, type EntrantView, LIMITS } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Failure } from '../../../components/Failure.tsx';
import { actOnEntrant } from '../../../transport/organiser.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { Explained } from '../form/fields.tsx';
import { hasBeenPaired } from '../next-step.ts';
import { type Running, useRequest } from '../useRequest.ts';

interface Props {
  readonly event: Running;
  readonly entrant: EntrantView;
  onClose(): void;
}

export function EntrantDialog({ event, entrant, onClose }: Props): VNode {
  const { id } = event.view;
  const request = useRequest(event);
  const [name, setName] = useState(entrant.name);
  const [isRemoving, setRemoving] = useState(false);
  const isNew = !hasBeenPaired(event.view, entrant);
  const act = (action: EntrantAction, onDone?: () => void): void =>
    request.send(() => actOnEntrant(id, entrant.id, action), onDone);

  return (
    <Dialog title={entrant.name} class="organiser-entrant-dialog" onClose={onClose}>
      {isNew && !event.view.campaign && (
        <Explained hint="Plays only when the numbers are odd, and has no rank.">
          <Switch label="Spare" isOn={entrant.isSpare} onSwitch={(on) => act({ action: 'spare', on })} />
        </Explained>
      )}
      {entrant.hasDroppedOut ? (
        <Explained hint="They are paired again from the next round.">
          <Button label="Reinstate" onClick={() => act({ action: 'reinstate' }, onClose)} />
        </Explained>
      ) : (
        <Explained hint="They are not paired again. Their results stay, and only you can reinstate them.">
          <Button label="Drop" onClick={() => act({ action: 'drop' }, onClose)} />
        </Explained>
      )}
      {isNew && (
        <Explained hint="As if they had never signed up.">
          <Button label="Remove" onClick={() => setRemoving(true)} />
        </Explained>
      )}
      <form
        class="button-row"
        onSubmit={(submission) => {
          submission.preventDefault();
          act({ action: 'rename', name }, onClose);
        }}
      >
        <input
          aria-label="Name"
          dir="auto"
          required
          maxLength={LIMITS.nameLength}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="submit" class="button">
          Rename
        </button>
      </form>
      <Failure error={request.error} />
      {isRemoving && (
        <Confirm
          title={`Remove ${entrant.name}`}
          text="Their entry and their lists are deleted. This cannot be undone."
          no="Keep them"
          onYes={() => act({ action: 'remove' }, onClose)}
          onClose={() => setRemoving(false)}
        />
      )}
    </Dialog>
  );
}
