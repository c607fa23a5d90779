import { useSignal } from '@preact/signals';
import type { Seat } from '@sandtable/engine';
import { LIMITS } from '@sandtable/protocol';
import { Send } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../ui/Icon.tsx';
import './Chat.css';

/** `send` resolves with whether the line went. */
export function ChatForm({ send }: { send(text: string): Promise<boolean> }): VNode {
  const draft = useSignal('');

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const text = draft.value.trim();
    if (!text) return;
    draft.value = '';
    // A line that did not go is handed back, not lost.
    if (!(await send(text))) draft.value ||= text;
  }

  return (
    <form class="chat-form" onSubmit={submit}>
      <input
        aria-label="Message"
        placeholder="Say something"
        maxLength={LIMITS.chatLength}
        value={draft.value}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
        }}
      />
      <button type="submit" class="button" aria-label="Send">
        <Icon of={Send} />
      </button>
    </form>
  );
}

interface LinesProps {
  readonly ifEmpty: string;
  /** For a page that has no other way to tell a screen reader of a new line. */
  readonly isAnnounced?: boolean;
  readonly children: ComponentChildren[];
}

export function ChatLines({ ifEmpty, isAnnounced, children }: LinesProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keys can scroll it
    <section class="scroller" aria-label="Chat" tabIndex={0}>
      <ol class="chat" aria-live={isAnnounced ? 'polite' : undefined}>
        {children.length > 0 ? children : <li class="muted">{ifEmpty}</li>}
      </ol>
    </section>
  );
}

export function PlayersLine({ seat, name, text }: { seat: Seat | null; name: string; text: string }): VNode {
  return (
    <li>
      <b class={seat === null ? 'judge-name' : `seat-${seat}`}>
        <bdi>{name}</bdi>
      </b>{' '}
      <bdi>{text}</bdi>
    </li>
  );
}
