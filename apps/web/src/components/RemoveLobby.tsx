import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { removeGameKeys } from '../storage/game-keys.ts';
import { offeredSecret } from '../storage/seats.ts';
import { getApplication, removeLobby } from '../transport/api.ts';
import { ApiError } from '../transport/call.ts';
import { fetchOwnSecrets } from '../transport/own-secrets.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Failure } from './Failure.tsx';

const AS_HOST =
  'Its invitation and its spectators’ link will stop working, and the server will delete it. This cannot be undone.';
const AS_GUEST = 'Any request of yours to join it is taken back. The host keeps the lobby.';

async function leaveLobby(id: string): Promise<void> {
  if (offeredSecret(id) && (await getApplication(id, true)) === 'seated')
    throw new ApiError(409, 'The host has accepted your list, so the game has begun.');
  removeGameKeys(id);
}

interface Props {
  readonly id: string;
  /** Its scenario's. */
  readonly name: string;
  readonly isHost: boolean;
  readonly hasApplicant: boolean;
  onRemoved(): void | Promise<void>;
  onClose(): void;
}

/** Asks before a lobby is removed: for everyone by its host, and only from their own list by anyone else. */
export function RemoveLobby({ id, name, isHost, hasApplicant, onRemoved, onClose }: Props): VNode {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<Error>();

  async function remove(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    // The lobby may be from another device. If this fails, the next request says why.
    await fetchOwnSecrets(id).catch(() => {});
    await (isHost ? removeLobby : leaveLobby)(id).then(onRemoved, setError);
    setBusy(false);
  }

  return (
    <Dialog title="Remove this lobby?" onClose={onClose}>
      <p>
        <b>
          <bdi>{name}</bdi>
        </b>{' '}
        has not begun. {hasApplicant && 'A guest is waiting for your answer. '}
        {isHost ? AS_HOST : AS_GUEST}
      </p>
      <Failure error={error} />
      {/* The dialog gives the focus to its first button, which must be the harmless one. */}
      <div class="button-row">
        <Button label="Keep it" onClick={onClose} />
        <Button look="primary" label="Remove it" aria-disabled={isBusy} onClick={remove} />
      </div>
    </Dialog>
  );
}
