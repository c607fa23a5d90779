import { SEATS } from '@sandtable/engine';
import { ChevronDown } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { PanelProps } from '../../systems/skin.ts';
import { Icon } from '../../ui/Icon.tsx';
import { isCompact, isNarrow } from '../device.ts';
import type { Sitting } from '../sitting.ts';
import { AtHand } from './AtHand.tsx';
import { PlayersChat } from './Chat.tsx';
import { Log } from './Log.tsx';
import { ViewersChat } from './ViewersChat.tsx';
import './SidePanel.css';

type Tab = 'piece' | 'turn' | 'log' | 'roster' | 'chat';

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

/** The panels that would stand beside a wider table. */
function Margins({ sitting }: { sitting: Sitting }): VNode {
  const { LeftPanel, RightPanel } = sitting.skin;
  const props: PanelProps = { state: sitting.state.value, onPoint: (piece) => sitting.pointOut(piece) };
  return (
    <div class="side-margins">
      {LeftPanel && <LeftPanel {...props} />}
      {RightPanel && <RightPanel {...props} />}
    </div>
  );
}

function tabsOf({ skin, watching, player, isAlone }: Sitting): [Tab, string][] {
  const tabs: [Tab, string][] = [];
  if (isCompact.value) tabs.push(['piece', 'Card']);
  tabs.push(['log', 'Log']);
  if (isNarrow.value && (skin.LeftPanel || skin.RightPanel)) tabs.push(['turn', 'This turn']);
  tabs.push(['roster', skin.rosterTitle]);
  if (watching?.viewer || (player && !isAlone)) tabs.push(['chat', 'Chat']);
  return tabs;
}

function useUnread(sitting: Sitting, isReading: boolean): number {
  const chat: readonly object[] = (sitting.watching?.viewer?.chat ?? sitting.store.chat).value;
  // Old lines drop off the top, so it is the last one read that is kept, not how many.
  const lastRead = useRef(chat.at(-1));
  if (isReading) lastRead.current = chat.at(-1);
  const { current } = lastRead;
  // After a reconnection the lines are copies, and only their words can be compared.
  const isLastRead = (line: object): boolean =>
    current && chat.includes(current) ? line === current : JSON.stringify(line) === JSON.stringify(current);
  return chat.length - 1 - chat.findLastIndex(isLastRead);
}

function Panel({ sitting, tab }: { sitting: Sitting; tab: Tab }): VNode {
  const viewer = sitting.watching?.viewer;
  switch (tab) {
    case 'piece':
      return (
        <div class="side-piece">
          <AtHand sitting={sitting} />
        </div>
      );
    case 'turn':
      return <Margins sitting={sitting} />;
    case 'log':
      return <Log sitting={sitting} />;
    case 'roster':
      return <Rosters sitting={sitting} />;
    case 'chat':
      return viewer ? <ViewersChat sitting={sitting} viewer={viewer} /> : <PlayersChat sitting={sitting} />;
  }
}

/** On a small screen only its tabs show, and each pulls up a sheet. */
export function SidePanel({ sitting }: { sitting: Sitting }): VNode {
  const [chosen, choose] = useState<Tab>();
  const tabs = tabsOf(sitting);
  const isSheet = isCompact.value;
  const tab = tabs.find(([id]) => id === chosen)?.[0] ?? (isSheet ? undefined : 'log');
  const unread = useUnread(sitting, tab === 'chat');
  return (
    <aside class="side" aria-label="The game so far">
      {!isSheet && <AtHand sitting={sitting} />}
      <div class="tabs" role="tablist">
        {tabs.map(([id, title]) => (
          <button
            key={id}
            type="button"
            role="tab"
            aria-selected={tab === id}
            onClick={() => choose(isSheet && tab === id ? undefined : id)}
          >
            {title}
            {id === 'chat' && unread > 0 && <span class="unread">{unread}</span>}
          </button>
        ))}
      </div>
      {tab && (
        <div class="tab-panel" role="tabpanel">
          {isSheet && (
            <button
              type="button"
              class="sheet-close"
              aria-label="Close the panel"
              onClick={() => choose(undefined)}
            >
              <Icon of={ChevronDown} size={20} />
            </button>
          )}
          <Panel sitting={sitting} tab={tab} />
        </div>
      )}
    </aside>
  );
}
