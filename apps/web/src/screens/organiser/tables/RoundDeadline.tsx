import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Failure } from '../../../components/Failure.tsx';
import { Deadline } from '../../../components/tournament/Deadline.tsx';
import { changeTerms } from '../../../transport/organiser.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { type Running, useRequest } from '../useRequest.ts';

interface Props {
  readonly event: Running;
  readonly deadline: number | null;
}

const HOUR_MS = 60 * 60_000;

/** As a `datetime-local` field has it: to the minute, in the reader's time zone. */
function localText(time: number): string {
  const shifted = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(shifted).toISOString().slice(0, 'yyyy-mm-ddThh:mm'.length);
}

function DeadlineDialog({ event, deadline, onClose }: Props & { onClose(): void }): VNode {
  const { id, time } = event.view;
  const request = useRequest(event);
  const [typed, setTyped] = useState(
    localText(deadline !== null && deadline > time ? deadline : time + HOUR_MS),
  );
  const save = (next: number | null): void =>
    request.send(() => changeTerms(id, { deadline: next }), onClose);
  return (
    <Dialog title="This round’s deadline" onClose={onClose}>
      <form
        class="button-row"
        onSubmit={(submission) => {
          submission.preventDefault();
          save(new Date(typed).getTime());
        }}
      >
        <input
          type="datetime-local"
          aria-label="Deadline, in your time zone"
          required
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="button primary">
          Set it
        </button>
        {deadline !== null && <Button look="quiet" label="No deadline" onClick={() => save(null)} />}
      </form>
      <Failure error={request.error} />
    </Dialog>
  );
}

/** The deadline of the round in play, and the way to move it. */
export function RoundDeadline(props: Props): VNode {
  const { event, deadline } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="button-row">
      {deadline !== null && (
        <p class={deadline <= event.view.time ? 'problem' : undefined}>
          <Deadline time={deadline} />
        </p>
      )}
      <Button
        label={deadline === null ? 'Set a deadline' : 'Move the deadline'}
        onClick={() => setOpen(true)}
      />
      {isOpen && <DeadlineDialog {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}
