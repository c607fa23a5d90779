import { LIMITS } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { usePolling } from '../../ui/usePolling.ts';
import { QrCode } from './QrCode.tsx';

const LOOK_EVERY_MS = 2000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

interface Props {
  readonly link: string;
  /** Called again and again while the link is good. */
  lookForDevice(): Promise<unknown>;
  onRenew(): void;
  onClose(): void;
}

/** Shows a device link for as long as it works. */
export function AddDevice({ link, lookForDevice, onRenew, onClose }: Props): VNode {
  const [expiresAt] = useState(() => Date.now() + LIMITS.deviceLinkMinutes * 60_000);
  const [hasExpired, setExpired] = useState(false);
  usePolling(async () => (Date.now() < expiresAt ? lookForDevice() : setExpired(true)), LOOK_EVERY_MS);

  return (
    <Dialog title="Add a device" class="add-device" onClose={onClose}>
      {hasExpired ? (
        <>
          <p role="status">That link has expired.</p>
          <Button look="primary" label="Make another" onClick={onRenew} />
        </>
      ) : (
        <>
          <p>Scan this with your other device, or open the link there.</p>
          <QrCode text={link} label="The link as a QR code" />
          <CopyField label="Device link" value={link} secret />
          <p class="small-print">
            It works once, for {LIMITS.deviceLinkMinutes} minutes. Whoever uses it becomes you, so send it to
            nobody else, and keep it off your stream.
          </p>
          {LOOPBACK.test(new URL(link).hostname) && (
            <p class="problem">
              This address works only on this machine. For a phone, start the server with --host 0.0.0.0, and
              open it by its address on your network.
            </p>
          )}
        </>
      )}
    </Dialog>
  );
}
