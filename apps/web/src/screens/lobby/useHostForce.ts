import type { Force } from '@sandtable/engine';
import { useEffect } from 'preact/hooks';
import { isCopyId, isCopyOf } from '../../library/copy-id.ts';
import { takeUpOldStories } from '../../library/old-stories.ts';
import type { ForceOptions } from '../../library/options.ts';
import type { SetupChoices } from '../../transport/api.ts';
import { getStory } from '../../transport/stories.ts';
import { useLoaded } from '../../ui/useLoaded.ts';

interface HostForceProps {
  readonly game: string;
  /** The game's copy of the host's force. */
  readonly force: Force | null;
  readonly options: ForceOptions;
  send(choices: SetupChoices): void;
}

/** The key of the saved force behind a copy that does not say, as those of 0.1.0 do not. */
async function unmarkedOriginal({ game, force }: HostForceProps): Promise<string | undefined> {
  if (!force?.custom || isCopyId(force.id)) return undefined;
  await takeUpOldStories();
  return (await getStory(game)).force?.key;
}

/** The id of the option that the game has, whichever device picked it. Empty if it is none of this player's. */
function chosenIn({ force, options }: HostForceProps, unmarked: string | undefined): string {
  if (!force?.custom) return force?.id ?? '';
  const isOriginal = (key: string): boolean =>
    isCopyId(force.id) ? isCopyOf(force.id, key) : key === unmarked;
  return options.all.find(({ saved }) => saved && isOriginal(saved.key))?.id ?? '';
}

/** The host's choice of force. If they edit that force while the lobby is open, the new version is sent. */
export function useHostForce(lobby: HostForceProps): { chosen: string; onChoose(id: string): void } {
  const { force, options, send } = lobby;
  const chosen = chosenIn(lobby, useLoaded(() => unmarkedOriginal(lobby)).value);

  function onChoose(id: string): void {
    const option = options.all.find((each) => each.id === id);
    if (option) send({ force: option.choice, savedForce: option.saved });
  }

  // Each load of the library gives a new object, so a version that failed to reach the server is sent again.
  const latest = options.all.find(({ id }) => id === chosen)?.force;
  useEffect(() => {
    if (latest && latest.id !== force?.id) onChoose(chosen);
  }, [latest]);
  return { chosen, onChoose };
}
