import type { DeviceView, Me } from '@sandtable/protocol';
import { QrCode } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeTime } from '../../components/describe-time.ts';
import { Failure } from '../../components/Failure.tsx';
import { useAction } from '../../components/useAction.ts';
import { listDevices, makeDeviceLink, removeDevice } from '../../transport/devices.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { AddDevice } from './AddDevice.tsx';
import { leavePlayer } from './leave-player.ts';

function removalText({ label, isThis }: DeviceView, isOnly: boolean, me: Me): string {
  if (!isThis)
    return `${label} will be shut out of your games and your library at once. If someone else has had it, replace your recovery link too.`;
  if (!isOnly)
    return 'This browser will be shut out. Your other devices keep everything, and can add it again.';
  return me.recoveryLinkMadeAt === null
    ? 'This is your only device, and you have no recovery link. You will lose your games and your library for good.'
    : 'This is your only device, so only your recovery link can bring your games and your library back.';
}

/** The browsers and scripts that act as this player. */
export function Devices({ me, first }: { me: Me; first: readonly DeviceView[] }): VNode {
  const [devices, setDevices] = useState(first);
  const [link, setLink] = useState<string>();
  const [toRemove, setToRemove] = useState<DeviceView>();
  const [news, setNews] = useState('');
  const { error, run } = useAction();

  async function offerLink(): Promise<void> {
    setLink(undefined);
    setNews('');
    setLink(await makeDeviceLink());
  }

  async function lookForDevice(): Promise<void> {
    const latest = await listDevices();
    const added = latest.find(({ id }) => !devices.some((known) => known.id === id));
    if (!added) return;
    setDevices(latest);
    setLink(undefined);
    setNews(`${added.label} has been added.`);
  }

  async function remove({ id, label, isThis }: DeviceView): Promise<void> {
    await removeDevice(id);
    if (isThis) return leavePlayer();
    setDevices((all) => all.filter((each) => each.id !== id));
    setNews(`${label} has been removed.`);
  }

  return (
    <section class="sheet" aria-labelledby="devices">
      <h2 id="devices">Devices</h2>
      <ul class="devices">
        {devices.map((device) => (
          <li key={device.id} class="card">
            <div>
              <b>{device.label}</b> {device.isThis && <span class="eyebrow">This one</span>}
              <p class="small-print">
                Added {describeTime(device.addedAt)}
                {!device.isThis && <>. Last used {describeTime(device.usedAt)}</>}
              </p>
            </div>
            <Button
              look="quiet"
              label="Remove"
              aria-label={`Remove ${device.isThis ? 'this device' : device.label}`}
              onClick={() => setToRemove(device)}
            />
          </li>
        ))}
      </ul>
      <div class="button-row">
        <Button icon={QrCode} label="Add a device" onClick={() => run(offerLink)} />
        <p class="muted" role="status">
          {news}
        </p>
      </div>
      <Failure error={error} />
      {link && (
        <AddDevice
          key={link}
          link={link}
          lookForDevice={lookForDevice}
          onRenew={() => run(offerLink)}
          onClose={() => setLink(undefined)}
        />
      )}
      {toRemove && (
        <Confirm
          title="Remove the device"
          text={removalText(toRemove, devices.length === 1, me)}
          no="Keep it"
          onYes={() => run(() => remove(toRemove))}
          onClose={() => setToRemove(undefined)}
        />
      )}
    </section>
  );
}
