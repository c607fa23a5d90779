import './styles/base.css';
import { render } from 'preact';
import { currentPath } from './browser/address.ts';
import { surviveTranslation } from './browser/translation.ts';
import { LibraryBanner } from './components/LibraryBanner.tsx';
import { StorageBanner } from './components/StorageBanner.tsx';
import { UpdateBanner } from './components/UpdateBanner.tsx';
import { takeUpOldStories } from './library/old-stories.ts';
import { takeUpLeftOvers } from './library/saving/left-overs.ts';
import { pageAt } from './routes.tsx';
import { isOutdated, watchRelease } from './transport/release.ts';
import { guardDoublePresses } from './ui/double-press.ts';

const isOverlay = /^\/(overlay|air)\//.test(currentPath());
document.body.classList.toggle('opaque', !isOverlay);

surviveTranslation();
guardDoublePresses();
watchRelease();
const [app, banner] = [document.getElementById('app'), document.getElementById('banner')];
// An overlay is unattended, so it reloads itself. The banners have their own root, to outlive a page that crashes.
if (isOverlay) isOutdated.subscribe((outdated) => outdated && location.reload());
else if (banner)
  render(
    <>
      <StorageBanner />
      <LibraryBanner />
      <UpdateBanner />
    </>,
    banner,
  );
if (app) render(pageAt(currentPath()), app);
if (!isOverlay) void takeUpLeftOvers().then(takeUpOldStories);
