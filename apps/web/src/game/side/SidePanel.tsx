import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import { SEATS } from '@sandtable/engine';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Sitting } from '../sitting.ts';
import { PlayersChat } from './Chat.tsx';
import { Log } from './Log.tsx';
import { ViewersChat } from './ViewersChat.tsx';
import './SidePanel.css';

type Tab = 'log' | 'roster' | 'chat';

/** The piece under the pointer or in hand. The last one stays up, so that the panel does not jump about. */
function Card({ sitting }: { sitting: Sitting }): VNode {
  const { hand, selection, skin } = sitting;
  const wanted = useComputed(() => {
    const inHand = hand.isDragging ? hand.held.value?.piece : hand.hovered.value?.id;
    return (
      inHand ??
      sitting.pointedOut.value[0] ??
      selection.piece.value ??
      selection.intent.value?.acting ??
      sitting.focus.value
    );
  });
  const last = useRef<string | undefined>(undefined);
  last.current = wanted.value ?? last.current;
  const state = sitting.state.value;
  const piece =
    state.pieces[last.current ?? ''] ??
    Object.values(state.pieces).find(({ seat }) => seat === (sitting.store.seat.value ?? 0));
  return <div class="side-card">{piece && <skin.PieceCard state={state} piece={piece} />}</div>;
}

function Outlook({ sitting }: { sitting: Sitting }): VNode | null {
  const state = sitting.state.value;
  const preview = sitting.plan.value?.preview;
  const foreseen = preview && !preview.refusal ? preview.forecast.outlook : null;
  const outlook = foreseen ?? sitting.rules.outlook(state);
  if (!outlook) return null;
  return (
    <section class="card outlook">
      <h3>
        {outlook.title}
        {foreseen && ', after this move'}
      </h3>
      {outlook.lines.map(({ seat, text }) => (
        <p key={`${seat} ${text}`}>
          {seat !== null && (
            <b class={`seat-${seat}`}>
              <bdi>{state.sides[seat].name}</bdi>{' '}
            </b>
          )}
          {text}
        </p>
      ))}
    </section>
  );
}

function Rosters({ sitting }: { sitting: Sitting }): VNode {
  const { Roster } = sitting.skin;
  return (
    <div class="rosters">
      {SEATS.map((seat) => (
        <Roster
          key={seat}
          state={sitting.state.value}
          seat={seat}
          onPoint={(piece) => sitting.pointOut(piece)}
        />
      ))}
    </div>
  );
}

export function SidePanel({ sitting }: { sitting: Sitting }): VNode {
  const viewer = sitting.watching?.viewer;
  const chat: ReadonlySignal<readonly object[]> = viewer?.chat ?? sitting.store.chat;
  const tab = useSignal<Tab>('log');
  // Old lines drop off the top, so it is the last one read that is kept, not how many.
  const lastRead = useSignal(chat.peek().at(-1));
  useSignalEffect(() => {
    if (tab.value === 'chat') lastRead.value = chat.value.at(-1);
  });
  const unread =
    chat.value.length -
    1 -
    chat.value.findLastIndex((line) => JSON.stringify(line) === JSON.stringify(lastRead.value));
  const tabs: [Tab, string][] = [
    ['log', 'Log'],
    ['roster', sitting.skin.rosterTitle],
  ];
  if (viewer || (sitting.player && !sitting.isAlone)) tabs.push(['chat', 'Chat']);

  return (
    <aside class="side">
      <Card sitting={sitting} />
      <Outlook sitting={sitting} />
      <div class="tabs" role="tablist">
        {tabs.map(([id, title]) => (
          <button
            key={id}
            type="button"
            role="tab"
            aria-selected={tab.value === id}
            onClick={() => {
              tab.value = id;
            }}
          >
            {title}
            {id === 'chat' && unread > 0 && <span class="unread">{unread}</span>}
          </button>
        ))}
      </div>
      <div class="tab-panel" role="tabpanel">
        {tab.value === 'log' && <Log sitting={sitting} />}
        {tab.value === 'roster' && <Rosters sitting={sitting} />}
        {tab.value === 'chat' &&
          (viewer ? <ViewersChat sitting={sitting} viewer={viewer} /> : <PlayersChat sitting={sitting} />)}
      </div>
    </aside>
  );
}
