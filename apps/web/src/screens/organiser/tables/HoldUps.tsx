import type { OrganiserView } from '@sandtable/protocol';
import { Gavel } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { namesIn } from '../../../components/tournament/words.ts';
import { finishForCrew } from '../../../transport/organiser.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import type { PartProps } from '../useRequest.ts';
import { type HoldUp, holdUpsOf } from './hold-ups.ts';
import type { Place } from './TableBoard.tsx';
import './HoldUps.css';

function describe(view: OrganiserView, { task, table }: HoldUp): string {
  const doing = {
    story: 'is in their Story Phase',
    preparing: 'has a choice to make before the game',
    absent: 'has not come to the table',
  }[task];
  return table ? `${doing}, and ${namesIn(view)(table.opponent)} is waiting` : doing;
}

/** The crews that a campaign waits for, with what the organiser can do about each. */
export function HoldUps({
  event: { view },
  request,
  onJudge,
}: PartProps & { onJudge(place: Place): void }): VNode | null {
  const [asking, setAsking] = useState<string>();
  const holdUps = holdUpsOf(view);
  const nameOf = namesIn(view);
  if (holdUps.length === 0) return null;

  function row(holdUp: HoldUp): VNode {
    const { entrant, task, table } = holdUp;
    return (
      <li key={entrant} class="card button-row" aria-label={nameOf(entrant)}>
        <p>
          <b>
            <bdi>{nameOf(entrant)}</bdi>
          </b>{' '}
          {describe(view, holdUp)}.
        </p>
        {task !== 'absent' && <Button label="Finish it for them" onClick={() => setAsking(entrant)} />}
        {table && <Button icon={Gavel} label="Rule on the table" onClick={() => onJudge(table)} />}
      </li>
    );
  }

  return (
    <section class="sheet hold-ups" aria-label="Waiting for">
      <h2>Waiting for</h2>
      <ul class="stack">{holdUps.map(row)}</ul>
      {asking && (
        <Confirm
          title={`Finish it for ${nameOf(asking)}`}
          text="The tactician makes their remaining choices, and spends their Caps and Experience as it sees fit. This cannot be undone."
          no="Keep waiting"
          onYes={() => request.send(() => finishForCrew(view.id, asking))}
          onClose={() => setAsking(undefined)}
        />
      )}
    </section>
  );
}
