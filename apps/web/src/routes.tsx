import type { VNode } from 'preact';
import { AsyncPage } from './components/AsyncPage.tsx';
import { MessagePage } from './components/Notice.tsx';
import { withFiles } from './library/with-files.ts';
import { FrontPage } from './screens/home/FrontPage.tsx';
import { JoinPage } from './screens/lobby/JoinPage.tsx';
import { MatchPage } from './screens/match/MatchPage.tsx';
import { OverlayPage } from './screens/overlay/OverlayPage.tsx';

/** A page whose code is fetched only by those who open it. */
function lazy<Code>(load: () => Promise<Code>, show: (code: Code) => VNode): VNode {
  return <AsyncPage page={() => load().then(show)} />;
}

/** Links between pages are plain links, so the page is chosen once for each load. */
export function pageAt(path: string): VNode {
  const [, route = path, id = ''] = /^(\/\w+\/)([\w-]+)$/.exec(path) ?? [];
  switch (route) {
    case '/':
      return <FrontPage />;
    case '/join/':
      return <JoinPage id={id} />;
    case '/play/':
      return <MatchPage id={id} mode="play" />;
    case '/watch/':
      return <MatchPage id={id} mode="watch" />;
    case '/replay/':
      return <MatchPage id={id} mode="replay" />;
    case '/overlay/':
      return <OverlayPage id={id} />;
    case '/rules/':
      return lazy(
        () => import('./screens/rules/RulesPage.tsx'),
        ({ RulesPage }) => <RulesPage id={id} />,
      );
    case '/stream/':
      return lazy(
        () => import('./screens/overlay/setup/StreamPage.tsx'),
        ({ StreamPage }) => <StreamPage id={id} />,
      );
    case '/cast/':
      return lazy(
        () => import('./screens/overlay/desk/CastPage.tsx'),
        ({ CastPage }) => <CastPage id={id} />,
      );
    case '/replay':
      return lazy(
        () => withFiles(() => import('./screens/replay/RecordPage.tsx')),
        ({ RecordPage }) => <RecordPage />,
      );
    case '/workshop':
      return lazy(
        () => withFiles(() => import('./screens/workshop/WorkshopPage.tsx')),
        ({ WorkshopPage }) => <WorkshopPage />,
      );
    case '/force/':
      return lazy(
        () => withFiles(() => import('./screens/workshop/force/ForcePage.tsx')),
        ({ ForcePage }) => <ForcePage id={id} />,
      );
    case '/scenario/':
      return lazy(
        () => withFiles(() => import('./screens/workshop/scenario/ScenarioPage.tsx')),
        ({ ScenarioPage }) => <ScenarioPage id={id} />,
      );
    default:
      return <MessagePage title="Off the edge of the table" text="There is no page at this address." />;
  }
}
