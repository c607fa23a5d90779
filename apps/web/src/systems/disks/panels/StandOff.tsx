import { type DisksState, standOffWarning } from '@sandtable/systems/disks';
import type { VNode } from 'preact';

export function StandOff({ state }: { state: DisksState }): VNode | null {
  const warning = standOffWarning(state);
  return warning ? (
    <p>
      <b>Stand-off.</b> {warning}
    </p>
  ) : null;
}
