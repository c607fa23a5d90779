import type { Force, Seat } from '@sandtable/engine';
import { useEffect } from 'preact/hooks';
import { isCopyId, isCopyOf } from '../../library/copy-id.ts';
import type { ForceOptions } from '../../library/options.ts';
import { rememberPickedForce, storySeatIn } from '../../storage/story-seats.ts';
import type { IdOrFile } from '../../transport/api.ts';

interface HostForceProps {
  readonly game: string;
  readonly seat: Seat;
  /** The game's copy of the host's force. */
  readonly force: Force | null;
  readonly options: ForceOptions;
  send(force: IdOrFile): void;
}

/** The id of the option that the game has, whichever device picked it. Empty if it is none of this browser's. */
function chosenIn({ game, seat, force, options }: HostForceProps): string {
  if (!force?.custom) return force?.id ?? '';
  const found = options.all.find(({ saved, force: { name } }) =>
    isCopyId(force.id)
      ? saved && isCopyOf(force.id, saved.key)
      : // 0.1.0 marked no copies.
        saved && saved.key === storySeatIn(game, seat)?.key && name === force.name,
  );
  return found?.id ?? '';
}

/** The host's choice of force. If they edit that force while the lobby is open, the new version is sent. */
export function useHostForce(lobby: HostForceProps): { chosen: string; onChoose(id: string): void } {
  const { game, seat, force, options, send } = lobby;
  const chosen = chosenIn(lobby);

  function onChoose(id: string): void {
    const option = options.all.find((each) => each.id === id);
    if (!option) return;
    if (option.saved) rememberPickedForce(game, seat, option.saved);
    send(option.choice);
  }

  // Each load of the library gives a new object, so a version that failed to reach the server is sent again.
  const latest = options.all.find(({ id }) => id === chosen)?.force;
  useEffect(() => {
    if (latest && latest.id !== force?.id) onChoose(chosen);
  }, [latest]);
  return { chosen, onChoose };
}
