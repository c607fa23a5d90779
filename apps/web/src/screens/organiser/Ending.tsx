import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Failure } from '../../components/Failure.tsx';
import { useNavigatingRequest } from '../../components/useNavigatingRequest.ts';
import { finishTournament, removeTournament } from '../../transport/organiser.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Section } from './form/fields.tsx';
import type { PartProps } from './useRequest.ts';

export function EndEarly({ event: { view }, request }: PartProps): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <Section title="End early">
      <p class="button-row">
        <Button label="End the event now" onClick={() => setAsking(true)} />
        <span class="muted">It ends by itself after its last round.</span>
      </p>
      {isAsking && (
        <Confirm
          title="End the event"
          text="No more rounds can be paired. Games that are under way can still be finished, and count. This cannot be undone."
          onYes={() =>
            request.send(
              () => finishTournament(view.id),
              () => scrollTo(0, 0),
            )
          }
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}

export function CallOff({ id }: { id: string }): VNode {
  const [isAsking, setAsking] = useState(false);
  const { error, submit } = useNavigatingRequest();
  return (
    <Section title="Call it off">
      <p class="button-row">
        <Button label="Delete the event" onClick={() => setAsking(true)} />
        <span class="muted">You can until its first round.</span>
      </p>
      <Failure error={error} />
      {isAsking && (
        <Confirm
          title="Delete the event"
          text="Its entries and lists go with it, and its links stop working. This cannot be undone."
          no="Keep it"
          onYes={() => submit(() => removeTournament(id).then(() => '/events'))}
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}
