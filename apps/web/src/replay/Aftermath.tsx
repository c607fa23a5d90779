import { useSignal } from '@preact/signals';
import type { GameRecord } from '@sandtable/record';
import { ChartLine, Download, History } from 'lucide';
import type { VNode } from 'preact';
import type { Sitting } from '../game/sitting.ts';
import { pageUrl } from '../net/address.ts';
import { getRecord } from '../net/api.ts';
import { pledgeFor, secretsFor } from '../net/seats.ts';
import { Problem } from '../pages/parts/Page.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import { DiceCheck } from './DiceCheck.tsx';
import { describeDelay } from './delay.ts';
import { ReportDialog } from './ReportDialog.tsx';

async function loadRecord({ watching, player, match }: Sitting): Promise<GameRecord> {
  const { id } = match.peek();
  return watching?.record ?? getRecord(id, player ? secretsFor(id)[0] : undefined);
}

function download(record: GameRecord): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: 'application/json' }));
  link.download = `${record.scenario.id}-${record.id}.sandtable.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

function Replay({ sitting: { playback, match } }: { sitting: Sitting }): VNode {
  const { id, audience } = match.value;
  const wait =
    audience.delaySeconds > 0
      ? `It is ${describeDelay(audience.delaySeconds)} behind, as for the audience`
      : undefined;
  return playback ? (
    <button type="button" class="button" onClick={() => playback.toggle()}>
      <Icon of={History} /> Replay
    </button>
  ) : (
    <a class="button" href={pageUrl(`/replay/${id}`)} title={wait}>
      <Icon of={History} /> Replay
    </a>
  );
}

/** What a finished game leaves behind: its replay, its report and its record, whose dice are checked. */
export function Aftermath({ sitting }: { sitting: Sitting }): VNode {
  const { value: record, error } = useLoaded(() => loadRecord(sitting));
  const isReporting = useSignal(false);
  const report = (isOpen: boolean) => (): void => {
    isReporting.value = isOpen;
  };
  return (
    <section class="aftermath">
      <div class="button-row">
        <Replay sitting={sitting} />
        <button type="button" class="button" disabled={!record} onClick={report(true)}>
          <Icon of={ChartLine} /> Battle report
        </button>
        <button type="button" class="button" disabled={!record} onClick={() => record && download(record)}>
          <Icon of={Download} /> Download the record
        </button>
      </div>
      {record ? (
        <DiceCheck record={record} pledge={pledgeFor(record.id)} />
      ) : (
        <p class="dice-check">{error ? '' : 'Checking the dice…'}</p>
      )}
      <Problem text={error && `The record did not load, so the dice are unchecked. ${error.message}`} />
      {record && isReporting.value && (
        <ReportDialog sitting={sitting} record={record} onClose={report(false)} />
      )}
    </section>
  );
}
