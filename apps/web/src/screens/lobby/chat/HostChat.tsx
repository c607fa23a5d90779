import type { ChatLine, GameSetup } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../transport/store.ts';
import { Button } from '../../../ui/Button.tsx';
import { Conversation } from './Conversation.tsx';

interface Props {
  readonly chat: readonly ChatLine[];
  readonly applicant: GameSetup['applicant'];
  readonly player: Player;
}

interface Guest {
  readonly conversation: string;
  readonly name: string;
  readonly lines: readonly ChatLine[];
}

/** In the order that they came. */
function guestsIn({ chat, applicant }: Props): Guest[] {
  const conversations = new Set([...chat, applicant].flatMap((each) => each?.conversation ?? []));
  return [...conversations].map((conversation, index) => {
    const lines = chat.filter((line) => line.conversation === conversation);
    const named = applicant?.conversation === conversation ? applicant : lines.findLast(({ name }) => name);
    return { conversation, lines, name: named?.name || `Guest ${index + 1}` };
  });
}

/** The host's conversations, one with each would-be guest. */
export function HostChat(props: Props): VNode | null {
  const guests = guestsIn(props);
  // It changes only when the host says so, or a line that they are typing could go to somebody else.
  const [chosen, setChosen] = useState(props.applicant?.conversation ?? guests.at(-1)?.conversation);
  const shown = guests.find(({ conversation }) => conversation === chosen) ?? guests[0];
  if (!shown) return null;

  const { conversation, name, lines } = shown;
  const say = async (text: string): Promise<string | undefined> =>
    (await props.player.ask({ type: 'chat', text, conversation })).refusal?.text;
  return (
    <>
      {guests.length > 1 && (
        <div class="button-row">
          {guests.map((guest) => (
            <Button
              key={guest.conversation}
              isOn={guest === shown}
              label={
                <>
                  <bdi>{guest.name}</bdi>
                  {guest.lines.at(-1)?.seat === 1 && (
                    <span role="img" aria-label="(unanswered)">
                      ●
                    </span>
                  )}
                </>
              }
              onClick={() => setChosen(guest.conversation)}
            />
          ))}
        </div>
      )}
      <Conversation
        key={conversation}
        lines={lines}
        seat={0}
        other={name}
        ifEmpty="Talk to your guest before you answer. Nobody else sees it."
        say={say}
      />
    </>
  );
}
