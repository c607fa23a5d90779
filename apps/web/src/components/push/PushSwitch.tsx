import type { VNode } from 'preact';
import { Switch } from '../../ui/Switch.tsx';
import { Failure } from '../Failure.tsx';
import { usePush } from './usePush.ts';

/** Turns this device's notices on or off, or says why it can have none. */
export function PushSwitch({ when }: { when: string }): VNode | null {
  const { state, barrier, isBusy, error, turn } = usePush();
  if (!state) return null;
  if (barrier) return <p class="muted">{barrier}</p>;
  return (
    <>
      <Switch label={`Notify this device when ${when}`} isOn={(state === 'on') !== isBusy} onSwitch={turn} />
      <Failure error={error} />
    </>
  );
}
