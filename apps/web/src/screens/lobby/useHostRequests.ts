import { useEffect, useRef, useState } from 'preact/hooks';
import { chooseSetup, type SetupChoices } from '../../transport/api.ts';
import { ApiError } from '../../transport/call.ts';
import type { GameStore, Player, PlayerRequest } from '../../transport/store.ts';

/** Text is sent when the typing pauses, since the game may begin before the field loses focus. */
const TYPING_PAUSE_MS = 300;

type Typed = Readonly<{ name?: string; location?: string }>;

interface HostRequests {
  /** Why the latest request failed, if it did. */
  readonly failure: Error | undefined;
  ask(request: PlayerRequest): Promise<boolean>;
  sendSetup(choices: SetupChoices): void;
  sendTyped(typed: Typed): void;
}

/** Sends the host's changes to the lobby. */
export function useHostRequests(id: string, store: GameStore, player: Player): HostRequests {
  const [failure, setFailure] = useState<Error>();
  const unsent = useRef<Typed | undefined>(undefined);
  const typing = useRef<number | undefined>(undefined);

  async function ask(request: PlayerRequest): Promise<boolean> {
    const { refusal } = await player.ask(request);
    setFailure(refusal ? new ApiError(store.status.peek() === 'live' ? 400 : 0, refusal.text) : undefined);
    return !refusal;
  }

  async function sendUnsent(): Promise<void> {
    const typed = unsent.current;
    if (typed && (await ask({ type: 'choose', ...typed })) && unsent.current === typed)
      unsent.current = undefined;
  }

  // What was typed during an outage is still in its field, so the game must get it.
  const isLive = store.status.value === 'live';
  useEffect(() => void (isLive && sendUnsent()), [isLive]);

  return {
    failure,
    ask,
    sendSetup: (choices) => void chooseSetup(id, choices).then(() => setFailure(undefined), setFailure),
    sendTyped(typed): void {
      unsent.current = { ...unsent.current, ...typed };
      clearTimeout(typing.current);
      typing.current = window.setTimeout(sendUnsent, TYPING_PAUSE_MS);
    },
  };
}
