import type { DeviceView, Me } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { OwnStation } from '../../components/air/OwnStation.tsx';
import { useStation } from '../../components/air/useStation.ts';
import { NameField } from '../../components/NameField.tsx';
import { Page } from '../../components/Page.tsx';
import { ownStation } from '../../transport/air.ts';
import { claimSeats } from '../../transport/claim-seats.ts';
import { listDevices } from '../../transport/devices.ts';
import { syncName } from '../../transport/me.ts';
import { Devices } from './Devices.tsx';
import { NoticesSection } from './NoticesSection.tsx';
import { PasteLink } from './PasteLink.tsx';
import { Recovery } from './Recovery.tsx';
import { YourData } from './YourData.tsx';
import './MePage.css';

function Stranger(): VNode {
  return (
    <Page title="You" class="me">
      <h1>You</h1>
      <p class="lede">
        Nothing is kept for this browser. There is no sign-up: play a game or save a force, and this server
        keeps it for you.
      </p>
      <PasteLink title="Played here before?" />
    </Page>
  );
}

/** Each section is a `sheet` with a heading. */
function MePage({ first, devices }: { first: Me; devices: readonly DeviceView[] }): VNode {
  const [me, setMe] = useState(first);
  const station = useStation(() => ownStation());
  // The page was empty when the browser looked for the fragment.
  useLayoutEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);

  return (
    <Page title="You" class="me">
      <h1>You</h1>
      <p class="lede">
        This server keeps your games and your library, and knows you by a cookie. There is no password.
      </p>
      <div class="sheet">
        <NameField initial={me.name} />
      </div>
      <Recovery
        madeAt={me.recoveryLinkMadeAt}
        onMade={() => setMe({ ...me, recoveryLinkMadeAt: Date.now() })}
      />
      <Devices me={me} first={devices} />
      <PasteLink title="Also played on another device?" />
      <NoticesSection />
      <OwnStation station={station} />
      <YourData player={me.id} />
    </Page>
  );
}

export async function loadMePage(): Promise<VNode> {
  // So that the page, and the download, count any seats that only this browser knows of.
  await claimSeats();
  const me = await syncName();
  return me ? <MePage first={me} devices={await listDevices()} /> : <Stranger />;
}
