import { SEATS } from '@sandtable/engine';
import { ChevronDown } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameController } from '../../../controller/game-controller.ts';
import type { PanelProps } from '../../../systems/skin.ts';
import { isCompact, isNarrow } from '../../../ui/device.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Lazy } from '../../../ui/Lazy.tsx';
import { LazyFixtureLine } from '../LazyFixtureLine.tsx';
import { PlayersChat } from './Chat.tsx';
import { FocusPanel } from './FocusPanel.tsx';
import { Log } from './Log.tsx';
import { editsPieces, loadPlayersPanels } from './players-panels.ts';
import { ViewersChat } from './ViewersChat.tsx';
import './SidePanel.css';

type Tab = 'piece' | 'turn' | 'log' | 'roster' | 'chat';

function Rosters({ controller, onPicked }: { controller: GameController; onPicked(): void }): VNode {
  const { Roster } = controller.skin;
  const onPoint: PanelProps['onPoint'] = (piece, others = []) => {
    controller.pointedOut.value = piece ? [piece, ...others].map(({ id }) => id) : [];
  };
  return (
    <div class="rosters">
      {SEATS.map((seat) =>
        editsPieces(controller) ? (
          <Lazy
            key={seat}
            load={async () => (await loadPlayersPanels()).PlayersRoster}
            props={{ controller, seat, onPoint, onPicked }}
          />
        ) : (
          <Roster key={seat} state={controller.state.value} seat={seat} onPoint={onPoint} />
        ),
      )}
    </div>
  );
}

/** The panels that would stand beside a wider table. */
function Margins({ controller }: { controller: GameController }): VNode {
  const { LeftPanel, RightPanel } = controller.skin;
  const props: PanelProps = { state: controller.state.value, onPoint: (piece) => controller.pointOut(piece) };
  return (
    <div class="side-margins">
      {LeftPanel && <LeftPanel {...props} />}
      {RightPanel && <RightPanel {...props} />}
    </div>
  );
}

function tabsOf({ skin, watching, player, isAlone, match }: GameController): [Tab, string][] {
  const tabs: [Tab, string][] = [];
  if (isCompact.value) tabs.push(['piece', 'Card']);
  tabs.push(['log', 'Log']);
  if (isNarrow.value && (skin.LeftPanel || skin.RightPanel)) tabs.push(['turn', 'This turn']);
  tabs.push(['roster', skin.rosterTitle]);
  // At a tournament's table there is always the judge to talk to.
  if (watching ? watching.viewer : match.value.fixture || (player && !isAlone)) tabs.push(['chat', 'Chat']);
  return tabs;
}

function useUnread(controller: GameController, isReading: boolean): number {
  const chat: readonly object[] = (controller.watching?.viewer?.chat ?? controller.store.chat).value;
  // Old lines drop off the top, so it is the last one read that is kept, not how many.
  const lastRead = useRef(chat.at(-1));
  if (isReading) lastRead.current = chat.at(-1);
  const { current } = lastRead;
  // After a reconnection the lines are copies, and only their words can be compared.
  const isLastRead = (line: object): boolean =>
    current && chat.includes(current) ? line === current : JSON.stringify(line) === JSON.stringify(current);
  return chat.length - 1 - chat.findLastIndex(isLastRead);
}

function Panel({
  controller,
  tab,
  onPicked,
}: {
  controller: GameController;
  tab: Tab;
  onPicked(): void;
}): VNode {
  const viewer = controller.watching?.viewer;
  switch (tab) {
    case 'piece':
      return (
        <div class="side-piece">
          <FocusPanel controller={controller} />
        </div>
      );
    case 'turn':
      return <Margins controller={controller} />;
    case 'log':
      return <Log controller={controller} />;
    case 'roster':
      return <Rosters controller={controller} onPicked={onPicked} />;
    case 'chat':
      return viewer ? (
        <ViewersChat controller={controller} viewer={viewer} />
      ) : (
        <PlayersChat controller={controller} />
      );
  }
}

/** On a small screen only its tabs show, and each pulls up a sheet. */
export function SidePanel({ controller }: { controller: GameController }): VNode {
  const [chosen, choose] = useState<Tab>();
  const tabs = tabsOf(controller);
  const isSheet = isCompact.value;
  const tab = tabs.find(([id]) => id === chosen)?.[0] ?? (isSheet ? undefined : 'log');
  const unread = useUnread(controller, tab === 'chat');
  return (
    <aside class="side" aria-label="The game so far">
      {!isSheet && <LazyFixtureLine controller={controller} />}
      {!isSheet && <FocusPanel controller={controller} />}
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
          <Panel controller={controller} tab={tab} onPicked={() => isSheet && choose(undefined)} />
        </div>
      )}
    </aside>
  );
}
