import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { currentPath } from '../browser/address.ts';
import { VIEWER_KEY } from '../storage/hosting.ts';
import { type Cause, unsavedKeys } from '../storage/local.ts';
import { isSeatSaved, seatLink, secretsFor } from '../storage/seats.ts';
import { readTab, writeTab } from '../storage/tab.ts';
import { isKnownUnowned } from '../transport/claim-seats.ts';
import { Banner } from '../ui/Banner.tsx';
import { Button } from '../ui/Button.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import './StorageBanner.css';

const DISMISSED_KEY = 'sandtable.dismissed';

const CAUSES: Record<Cause, string> = {
  full: 'Its storage for this site is full.',
  blocked: 'It blocks this site’s storage, which you can allow in its settings for cookies and site data.',
};

/** The link to this page's seat, if closing the tab would lose that seat: neither the browser nor the server has it. */
function linkToSave(): string | null {
  const id = /^\/(?:play|join)\/([\w-]+)$/.exec(currentPath())?.[1];
  if (!id || isSeatSaved(id)) return null;
  return isKnownUnowned({ game: id, secret: secretsFor(id)[0] ?? '' }) ? seatLink(id) : null;
}

/** Warns that the browser has refused to store something. A spectator loses nothing, and is not warned. */
export function StorageBanner(): VNode | null {
  const [dismissed, setDismissed] = useState(() => readTab(DISMISSED_KEY));
  const cause = unsavedKeys().find(({ key }) => key !== VIEWER_KEY)?.cause;
  if (!cause) return null;
  const link = linkToSave();
  // Warn once for each seat at risk, but only once in all for settings.
  if (link ? dismissed === link : dismissed) return null;

  function dismiss(): void {
    writeTab(DISMISSED_KEY, link ?? 'settings');
    setDismissed(link ?? 'settings');
  }
  const buttons = (
    <div class="button-row storage-banner-actions">
      {link && <CopyField label="Your seat link. Keep it secret" value={link} secret primary />}
      <Button label={link ? 'I have saved it' : 'OK'} onClick={dismiss} />
    </div>
  );
  return link ? (
    <Banner title="This browser cannot keep your seat." buttons={buttons}>
      {CAUSES[cause]} You can play and reload, but save this link: once the tab is closed, it is your only way
      back.
    </Banner>
  ) : (
    <Banner title="This browser cannot keep anything new." buttons={buttons}>
      {CAUSES[cause]} Your settings are remembered only until this tab is closed.
    </Banner>
  );
}
