import { Download, Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { Failure } from '../../components/Failure.tsx';
import { useAction } from '../../components/useAction.ts';
import { deletePlayer } from '../../transport/devices.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { leavePlayer } from './leave-player.ts';

const WORD = 'delete';

function DeleteDialog({ player, onClose }: { player: string; onClose(): void }): VNode {
  const [typed, setTyped] = useState('');
  const { error, run } = useAction();
  const isMeant = typed.trim().toLowerCase() === WORD;

  function submit(event: Event): void {
    event.preventDefault();
    if (isMeant) void run(() => deletePlayer(player).then(leavePlayer));
  }

  return (
    <Dialog title="Delete everything?" onClose={onClose}>
      <p>
        Your library, its bin and its shared links, your devices and your recovery link will be gone for good.
      </p>
      <p>
        Your games are your opponents’ too, so they stay, with their chat and the forces that you brought.
        Your name is taken off your seats, and you cannot go back to them. Concede any that are unfinished
        first, so that nobody waits for you.
      </p>
      <form class="delete-form" onSubmit={submit}>
        <label class="stack">
          <span>
            Type <b translate={false}>{WORD}</b> to confirm
          </span>
          <input
            autocomplete="off"
            autocapitalize="off"
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <div class="button-row">
          <button type="submit" class="button primary" disabled={!isMeant}>
            Delete everything
          </button>
          <Button label="Keep it all" onClick={onClose} />
        </div>
      </form>
      <Failure error={error} />
    </Dialog>
  );
}

export function YourData({ player }: { player: string }): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <section class="sheet" aria-labelledby="your-data">
      <h2 id="your-data">Your data</h2>
      <p class="muted">Take a copy of all that this server keeps for you, as one file, or have it deleted.</p>
      <div class="button-row">
        <a class="button" href={pageUrl('/api/me/download')} download="sandtable-player.json">
          <Icon of={Download} /> Download it all
        </a>
        <Button icon={Trash2} label="Delete…" onClick={() => setAsking(true)} />
      </div>
      {isAsking && <DeleteDialog player={player} onClose={() => setAsking(false)} />}
    </section>
  );
}
