import type { TableView } from '@sandtable/protocol';
import { Dices } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Failure } from '../../../components/Failure.tsx';
import { StoryLines } from '../../../components/story/StoryLog.tsx';
import { describeMeeting } from '../../../components/tournament/Pairings.tsx';
import { useFetched } from '../../../components/useFetched.ts';
import { getPreparation } from '../../../transport/campaigns.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';

interface Props {
  readonly tournament: string;
  readonly table: TableView;
}

function FetchedLines({ tournament, table }: Props): VNode {
  const { value, error } = useFetched(() => getPreparation(tournament, table.game));
  if (!value) return error ? <Failure error={error} /> : <p role="status">Fetching the dice…</p>;
  return <StoryLines lines={value.lines} />;
}

/** A table's scenario and Location, which open to show the dice and the choices that led to them. */
export function Preparation(props: Props): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const meeting = describeMeeting(props.table);
  if (!meeting) return null;
  return (
    <>
      <button
        type="button"
        class="bare-button preparation-button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon of={Dices} />
        {meeting}
      </button>
      {isOpen && (
        <Dialog title="Before the game" class="story-log preparation" onClose={() => setOpen(false)}>
          <FetchedLines {...props} />
        </Dialog>
      )}
    </>
  );
}
