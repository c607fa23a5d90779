import type { ChatLine, MatchView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { rememberedName } from '../../../storage/name.ts';
import { readConversation, sayToHost } from '../../../transport/conversation.ts';
import { usePolling } from '../../../ui/usePolling.ts';
import { mayHostBeAway } from '../host-presence.ts';
import { Conversation } from './Conversation.tsx';

const REFRESH_MS = 1500;

function describeHost(match: MatchView): string {
  return mayHostBeAway(match)
    ? 'They may not be here now, but will see it when they come.'
    : 'Nobody else sees it.';
}

/** A would-be guest's conversation with the host. */
export function GuestChat({ match, invitation }: { match: MatchView; invitation: string }): VNode {
  const [lines, setLines] = useState<readonly ChatLine[]>([]);
  /** A reading that was asked for before the last line went may lack that line. */
  const linesSent = useRef(0);

  usePolling(async () => {
    if (document.hidden) return;
    const before = linesSent.current;
    const latest = await readConversation(match.id, invitation);
    if (before === linesSent.current) setLines(latest);
  }, REFRESH_MS);

  async function say(text: string): Promise<string | undefined> {
    try {
      setLines(await sayToHost(match.id, invitation, { name: rememberedName(), text }));
      linesSent.current += 1;
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }

  const ifEmpty = `Ask the host anything before you join. ${describeHost(match)}`;
  return (
    <Conversation
      lines={lines}
      seat={1}
      other={match.seats[0].name || 'The host'}
      ifEmpty={ifEmpty}
      say={say}
    />
  );
}
