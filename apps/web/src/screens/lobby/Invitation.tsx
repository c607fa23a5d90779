import { RefreshCw } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { CopyField } from '../../ui/CopyField.tsx';

const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

export function Invitation({ link, onRenew }: { link: string | null; onRenew(): Promise<boolean> }): VNode {
  const [renewed, setRenewed] = useState(false);
  const advice = link
    ? 'The first person to open it and press Join takes the seat.'
    : 'This device does not have your invitation, which still works. A new link will take its place.';
  return (
    <div class="invitation">
      {link && <CopyField label="Send this invitation to your opponent" value={link} secret primary />}
      <p class="small-print">
        <span role="status">{renewed ? 'This link is new. The old one no longer works.' : advice}</span>
        <Button
          look={link ? 'quiet' : 'primary'}
          icon={RefreshCw}
          label="New link"
          onClick={async () => setRenewed(await onRenew())}
        />
      </p>
      {link && LOOPBACK_HOSTS.includes(new URL(link).hostname) && (
        <p class="small-print">
          It works on this computer only. To let others in, serve with --host 0.0.0.0.
        </p>
      )}
    </div>
  );
}
