import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ChatForm, ChatLines } from '../../../components/Chat.tsx';
import { NameField } from '../../../components/NameField.tsx';
import { ErrorMessage } from '../../../components/Page.tsx';
import type { GameController } from '../../../controller/game-controller.ts';
import { rememberedName } from '../../../storage/name.ts';
import { chooseAudience } from '../../../transport/api.ts';
import type { Viewer } from '../../../transport/store.ts';

/** Enough of a viewer's id to tell two of one name apart. */
const TAG_LENGTH = 4;

export function ViewersChat({ controller, viewer }: { controller: GameController; viewer: Viewer }): VNode {
  const { id, audience } = controller.match.value;
  const { hostSecret } = controller;
  const problem = useSignal<string | undefined>(undefined);
  const isLive = controller.store.status.value === 'live';
  useEffect(() => {
    if (isLive) problem.value = undefined;
  }, [isLive]);

  async function send(text: string): Promise<boolean> {
    const refusal = await viewer.say({ name: rememberedName(), text });
    problem.value = refusal?.text;
    return !refusal;
  }

  function mute(secret: string, who: string): void {
    chooseAudience(id, secret, { mute: who }).catch(({ message }: Error) => {
      problem.value = message;
    });
  }

  if (!audience.chat) return <p class="chat muted">The host has turned the viewers’ chat off.</p>;
  return (
    <>
      <ChatLines ifEmpty="This chat is for those who watch. It is not shown at the players’ table, or on a stream.">
        {viewer.chat.value.map(({ viewer: who, name, text }, index) => (
          <li key={index}>
            <b>
              <bdi>{name || 'Viewer'}</bdi>
            </b>
            <small class="muted"> #{who.slice(0, TAG_LENGTH)}</small> <bdi>{text}</bdi>
            {hostSecret && (
              <button type="button" class="chat-mute" onClick={() => mute(hostSecret, who)}>
                Mute
              </button>
            )}
          </li>
        ))}
      </ChatLines>
      <details class="chat-name">
        <summary>Your name</summary>
        <NameField />
      </details>
      <ErrorMessage text={problem.value} />
      <ChatForm send={send} />
    </>
  );
}
