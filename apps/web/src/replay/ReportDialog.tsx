import type { GameRecord } from '@sandtable/record';
import type { VNode } from 'preact';
import type { Sitting } from '../game/sitting.ts';
import { pageUrl } from '../net/address.ts';
import { Reel } from '../net/reel.ts';
import { goTo } from '../storage/tab.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import { BattleReport } from './BattleReport.tsx';

interface Props {
  readonly sitting: Sitting;
  readonly record: GameRecord;
  onClose(): void;
}

export function ReportDialog({ sitting: { playback, skin }, record, onClose }: Props): VNode {
  const { value: frames = [] } = useLoaded(async () => {
    const reel = new Reel(async () => record);
    await reel.reach(record.revisions.length);
    return reel.frames.peek();
  });

  /** A player's table has no timeline, so they are taken to the replay. */
  function seek(revision: number): void {
    if (playback) playback.seek(revision);
    else goTo(pageUrl(`/replay/${record.id}?at=${revision}`));
  }

  return (
    <div class="report-dialog">
      <Dialog title={`${record.scenario.name}: battle report`} onClose={onClose}>
        <BattleReport frames={frames} skin={skin} onSeek={seek} />
      </Dialog>
    </div>
  );
}
