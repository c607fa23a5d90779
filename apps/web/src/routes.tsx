import type { VNode } from 'preact';
import { importWithZod } from './browser/import-with-zod.ts';
import { LoadFailure, Loading, MessagePage } from './components/MessagePage.tsx';
import { FrontPage } from './screens/home/FrontPage.tsx';
import { InvitationPage } from './screens/match/InvitationPage.tsx';
import { MatchPage } from './screens/match/MatchPage.tsx';
import { OverlayPage } from './screens/overlay/OverlayPage.tsx';
import { useLoaded } from './ui/useLoaded.ts';

function AsyncPage({ load }: { load(): Promise<VNode> }): VNode {
  const { value, error } = useLoaded(load);
  if (error) return <LoadFailure error={error} />;
  return value ?? <Loading text="Loading…" />;
}

/** A page whose code is fetched only by those who open it. */
function lazy<Code>(load: () => Promise<Code>, show: (code: Code) => VNode | Promise<VNode>): VNode {
  return <AsyncPage load={() => load().then(show)} />;
}

function NoPage(): VNode {
  return <MessagePage title="Off the edge of the table" text="There is no page at this address." />;
}

/** Links between pages are plain links, so the page is chosen once for each load. */
export function pageAt(path: string): VNode {
  const [, route = path, id = ''] = /^(\/\w+\/)([\w-]+)$/.exec(path) ?? [];
  switch (route) {
    case '/':
      return <FrontPage />;
    case '/games':
      return lazy(
        () => import('./screens/home/GamesPage.tsx'),
        ({ GamesPage }) => <GamesPage />,
      );
    case '/events':
      return lazy(
        () => import('./screens/tournament/TournamentsPage.tsx'),
        ({ TournamentsPage }) => <TournamentsPage />,
      );
    case '/events/':
      if (id === 'solo') {
        return lazy(
          () => import('./screens/tournament/campaign/SoloPage.tsx'),
          ({ loadSoloPage }) => loadSoloPage(),
        );
      }
      if (id !== 'new') return <NoPage />;
      return lazy(
        () => import('./screens/organiser/NewEventPage.tsx'),
        ({ loadNewEventPage }) => loadNewEventPage(),
      );
    case '/organise/':
      return lazy(
        () => import('./screens/organiser/OrganiserPage.tsx'),
        ({ loadOrganiserPage }) => loadOrganiserPage(id),
      );
    case '/event/':
      return lazy(
        () => import('./screens/tournament/TournamentPage.tsx'),
        ({ TournamentPage }) => <TournamentPage id={id} />,
      );
    case '/join/':
      return <InvitationPage id={id} />;
    case '/play/':
      return <MatchPage id={id} mode="play" />;
    case '/watch/':
      return <MatchPage id={id} mode="watch" />;
    case '/replay/':
      return <MatchPage id={id} mode="replay" />;
    case '/overlay/':
      return <OverlayPage id={id} />;
    case '/air/':
      return <OverlayPage id={id} isStation />;
    case '/studio/':
      return lazy(
        () => import('./screens/overlay/setup/EventStudio.tsx'),
        ({ EventStudio }) => <EventStudio id={id} />,
      );
    case '/studio':
      return lazy(
        () => import('./screens/overlay/setup/OwnStudio.tsx'),
        ({ OwnStudio }) => <OwnStudio />,
      );
    case '/desk/':
      return lazy(
        () => import('./screens/overlay/desk/StationDesk.tsx'),
        ({ StationDesk }) => <StationDesk id={id} />,
      );
    case '/judge/':
      return lazy(
        () => import('./screens/match/judge/JudgePage.tsx'),
        ({ loadJudgePage }) => loadJudgePage(id),
      );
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
        () => importWithZod(() => import('./screens/replay/RecordPage.tsx')),
        ({ RecordPage }) => <RecordPage />,
      );
    case '/me':
      return lazy(
        () => import('./screens/me/MePage.tsx'),
        ({ loadMePage }) => loadMePage(),
      );
    case '/link':
    case '/recover':
      return lazy(
        () => import('./screens/me/LinkPage.tsx'),
        ({ LinkPage }) => <LinkPage />,
      );
    case '/workshop':
      return lazy(
        () => importWithZod(() => import('./screens/workshop/WorkshopPage.tsx')),
        ({ loadWorkshopPage }) => loadWorkshopPage(),
      );
    case '/force/':
      return lazy(
        () => importWithZod(() => import('./screens/workshop/force/ForcePage.tsx')),
        ({ loadForcePage }) => loadForcePage(id),
      );
    case '/story/':
      return lazy(
        () => import('./screens/workshop/story/PhasePage.tsx'),
        ({ PhasePage }) => <PhasePage forceKey={id} />,
      );
    case '/roster/':
      return lazy(
        () => importWithZod(() => import('./screens/workshop/roster/RosterPage.tsx')),
        ({ loadRosterPage }) => loadRosterPage(id),
      );
    case '/scenario/':
      return lazy(
        () => importWithZod(() => import('./screens/workshop/scenario/ScenarioPage.tsx')),
        ({ loadScenarioPage }) => loadScenarioPage(id),
      );
    case '/shared/':
      return lazy(
        () => importWithZod(() => import('./screens/workshop/share/SharedItemPage.tsx')),
        ({ loadSharedItemPage }) => loadSharedItemPage(id),
      );
    default:
      return <NoPage />;
  }
}
