import { checkRecordSize, readRecord, UnreadableRecord } from '@sandtable/record/read';
import type { VNode } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { Game } from '../game/GameScreen.tsx';
import { sitDown } from '../game/sit-down.ts';
import type { Sitting } from '../game/sitting.ts';
import { openRecord } from '../net/from-record.ts';
import { Notice } from '../pages/parts/Notice.tsx';
import { Problem } from '../pages/parts/Page.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { DiceCheck } from './DiceCheck.tsx';

const UNSHOWABLE = 'is damaged, or is of a game that this version of Sandtable cannot show';

async function sitAtRecord(file: File): Promise<Sitting> {
  checkRecordSize(file.size);
  const sitting = await sitDown(openRecord(readRecord(new Uint8Array(await file.arrayBuffer()))));
  await sitting.playback?.open(1);
  return sitting;
}

/** Whether a file can be believed is told from its first move, and not only on its result. */
function Verdict({ sitting: { watching, rules, state } }: { sitting: Sitting }): VNode | null {
  if (!watching?.record || state.value.result) return null;
  return (
    <div class="notice-strip record-verdict">
      <DiceCheck record={watching.record} rules={rules} />
    </div>
  );
}

/** Opens a game's record from a file. Nothing is sent to the server. */
export function RecordPage(): VNode {
  const [opened, setOpened] = useState<{ name: string; sitting?: Sitting; problem?: string }>({ name: '' });
  const [fault, forgetFault] = useErrorBoundary();

  async function open(file: File): Promise<void> {
    try {
      setOpened({ name: file.name, sitting: await sitAtRecord(file) });
    } catch (error) {
      setOpened({ name: file.name, problem: error instanceof UnreadableRecord ? error.message : UNSHOWABLE });
    }
    forgetFault();
  }

  const { sitting } = opened;
  if (sitting && !fault) return <Game sitting={sitting} overTable={() => <Verdict sitting={sitting} />} />;
  const problem = fault ? UNSHOWABLE : opened.problem;
  return (
    <Notice
      title="Open a record"
      text="A finished game can be downloaded as one file. Choose one to replay it and check its dice. It stays in this browser."
    >
      <FileButton class="button large primary" onFile={open}>
        Choose a file
      </FileButton>
      <Problem text={problem && `${opened.name} ${problem}.`} />
    </Notice>
  );
}
