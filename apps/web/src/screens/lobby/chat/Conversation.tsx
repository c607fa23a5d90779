import type { Seat } from '@sandtable/engine';
import type { ChatLine } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ChatForm, ChatLines, PlayersLine } from '../../../components/Chat.tsx';
import { ErrorMessage } from '../../../components/Page.tsx';

interface Props {
  readonly lines: readonly ChatLine[];
  /** The reader's seat, or the one on offer to them. Null for the judge of a tournament. */
  readonly seat: Seat | null;
  /** Whom they are talking to. The judge talks to both seats. */
  readonly other: string | readonly [string, string];
  readonly ifEmpty: string;
  /** Resolves with the reason if the line did not go. */
  say(text: string): Promise<string | undefined>;
}

export function Conversation({ lines, seat, other, ifEmpty, say }: Props): VNode {
  const [problem, setProblem] = useState<string>();

  async function send(text: string): Promise<boolean> {
    const reason = await say(text);
    setProblem(reason);
    return reason === undefined;
  }

  function nameOf(speaker: Seat | null): string {
    if (speaker === null) return 'Judge';
    if (speaker === seat) return 'You';
    return typeof other === 'string' ? other : other[speaker];
  }

  return (
    <div class="conversation">
      <ChatLines ifEmpty={ifEmpty} isAnnounced>
        {lines.map((line, index) => (
          <PlayersLine key={index} seat={line.seat} name={nameOf(line.seat)} text={line.text} />
        ))}
      </ChatLines>
      <ErrorMessage text={problem} />
      <ChatForm send={send} />
    </div>
  );
}
