import { type EntrantView, type ListView, TOURNAMENT_LIMITS } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { Failure } from '../../../components/Failure.tsx';
import { ListDialog } from '../../../components/tournament/ListDialog.tsx';
import { text } from '../../../storage/parsers.ts';
import { actOnEntrant, readList } from '../../../transport/organiser.ts';
import { Button } from '../../../ui/Button.tsx';
import { hasBeenPaired } from '../next-step.ts';
import { useKept } from '../useKept.ts';
import { type Running, useRequest } from '../useRequest.ts';

interface Props {
  readonly event: Running;
  readonly entrant: EntrantView;
  readonly list: ListView;
  onClose(): void;
}

export function ListReview({ event, entrant, list, onClose }: Props): VNode {
  const { id, status } = event.view;
  const { system, version } = list;
  const request = useRequest(event);
  const note = useKept(`note.${id}.${entrant.id}`, text);

  function decide(action: 'accept' | 'send-back'): void {
    const why = action === 'send-back' ? (note.value ?? list.note) : undefined;
    request.send(
      () => actOnEntrant(id, entrant.id, { action, system, version, note: why }),
      () => {
        note.forget();
        onClose();
      },
    );
  }

  return (
    <ListDialog
      title={`${entrant.name}: ${list.name}`}
      system={system}
      load={() => readList(id, entrant.id, list)}
      onClose={onClose}
    >
      {!entrant.bot &&
        status !== 'finished' &&
        !(event.view.campaign && hasBeenPaired(event.view, entrant)) && (
          <div class="organiser-verdict">
            {list.status !== 'accepted' && (
              <Button look="primary" label="Accept" onClick={() => decide('accept')} />
            )}
            <Button label="Send back" onClick={() => decide('send-back')} />
            <input
              aria-label="A note, if you send it back"
              placeholder="A note, if you send it back"
              dir="auto"
              maxLength={TOURNAMENT_LIMITS.noteLength}
              value={note.value ?? list.note ?? ''}
              onInput={({ currentTarget: { value } }) => note.set(() => value)}
            />
            <Failure error={request.error} />
          </div>
        )}
    </ListDialog>
  );
}
