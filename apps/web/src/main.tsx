import './styles/base.css';
import { render, type VNode } from 'preact';
import { currentPath } from './net/address.ts';
import { OverlayPage } from './overlay/OverlayPage.tsx';
import { FrontPage } from './pages/front/FrontPage.tsx';
import { JoinPage } from './pages/join/JoinPage.tsx';
import { Fetched } from './pages/parts/Fetched.tsx';
import { Notice } from './pages/parts/Notice.tsx';
import { RulesPage } from './pages/rules/RulesPage.tsx';
import { TablePage } from './pages/table/TablePage.tsx';
import { withFiles } from './shelf/with-files.ts';

/** Links between pages are plain links, so the page is chosen once for each load. */
function pageAt(path: string): VNode {
  if (path === '/') return <FrontPage />;
  if (path === '/replay')
    return (
      <Fetched
        page={() =>
          withFiles(() => import('./replay/RecordPage.tsx')).then(({ RecordPage }) => <RecordPage />)
        }
      />
    );
  if (path === '/workshop')
    return (
      <Fetched
        page={() =>
          withFiles(() => import('./workshop/WorkshopPage.tsx')).then(({ WorkshopPage }) => <WorkshopPage />)
        }
      />
    );
  const [, section, id = ''] = /^\/(\w+)\/([\w-]+)$/.exec(path) ?? [];
  switch (section) {
    case 'join':
      return <JoinPage id={id} />;
    case 'rules':
      return <RulesPage id={id} />;
    case 'play':
    case 'watch':
    case 'replay':
      return <TablePage id={id} mode={section} />;
    case 'overlay':
      return <OverlayPage id={id} />;
    case 'stream':
      return (
        <Fetched
          page={() =>
            import('./overlay/setup/StreamPage.tsx').then(({ StreamPage }) => <StreamPage id={id} />)
          }
        />
      );
    case 'cast':
      return (
        <Fetched
          page={() => import('./overlay/desk/CastPage.tsx').then(({ CastPage }) => <CastPage id={id} />)}
        />
      );
    case 'force':
      return (
        <Fetched
          page={() =>
            withFiles(() => import('./workshop/force/ForcePage.tsx')).then(({ ForcePage }) => (
              <ForcePage id={id} />
            ))
          }
        />
      );
    case 'scenario':
      return (
        <Fetched
          page={() =>
            withFiles(() => import('./workshop/scenario/ScenarioPage.tsx')).then(({ ScenarioPage }) => (
              <ScenarioPage id={id} />
            ))
          }
        />
      );
    default:
      return <Notice title="Off the edge of the table" text="There is no page at this address." />;
  }
}

document.body.classList.toggle('opaque', !currentPath().startsWith('/overlay/'));
const app = document.getElementById('app');
if (app) render(pageAt(currentPath()), app);
