import type { ScenarioSummary, TermsRequest } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { isSameJson } from '../../browser/same-json.ts';
import { Failure } from '../../components/Failure.tsx';
import { useFetched } from '../../components/useFetched.ts';
import { listScenarios } from '../../transport/api.ts';
import { changeTerms, finishTournament } from '../../transport/organiser.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { ActionBar } from './ActionBar.tsx';
import { useCatalogue } from './form/catalogue.ts';
import { FormFields } from './form/FormFields.tsx';
import { Section } from './form/fields.tsx';
import { CHANGES, type Changes, type Form, formOf } from './form/form.ts';
import { requestOf } from './form/rounds.ts';
import { useKept } from './useKept.ts';
import { type PartProps, type Running, useRequest } from './useRequest.ts';

/** Leaves out whatever is the same in `form`. */
function differing(changes: Changes | undefined, form: Changes): Changes {
  const entries = Object.entries(changes ?? {});
  return Object.fromEntries(entries.filter(([term, value]) => !isSameJson(value, form[term as keyof Form])));
}

function TermsEditor({ event, scenarios }: { event: Running; scenarios: readonly ScenarioSummary[] }): VNode {
  const { view } = event;
  const id = useId();
  const catalogue = useCatalogue(scenarios);
  const kept = useKept(`terms.${view.id}`, CHANGES);
  const request = useRequest(event);
  const saved = formOf(view);
  const changes = differing(kept.value, saved);

  function save(submission: Event): void {
    submission.preventDefault();
    if (request.isBusy) return;
    const { rounds, ...terms } = changes;
    const body = (): TermsRequest =>
      ({ ...terms, scenarios: rounds && requestOf(rounds, catalogue) }) as TermsRequest;
    // What was typed while it was being saved is still to be saved.
    request.send(
      () => changeTerms(view.id, body()),
      () => kept.set((last) => differing(last, changes)),
    );
  }

  return (
    <>
      <form id={id} hidden onSubmit={save} />
      <FormFields
        id={id}
        form={{ ...saved, ...changes }}
        played={view.rounds.length}
        catalogue={catalogue}
        onChange={(more) => kept.set((last) => differing({ ...last, ...more }, saved))}
      />
      {Object.keys(changes).length > 0 && (
        <ActionBar
          name="Save"
          title="Not saved yet"
          text="Games that have been made keep their scenario and clocks."
          isFoot
          below={<Failure error={request.error} />}
        >
          <Button
            look="large"
            label="Discard changes"
            onClick={() => {
              kept.set(() => undefined);
              request.dismiss();
            }}
          />
          <button type="submit" form={id} class="button large primary" aria-disabled={request.isBusy}>
            Save changes
          </button>
        </ActionBar>
      )}
    </>
  );
}

function EndEarly({ event: { view }, request }: PartProps): VNode {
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

export function Settings(props: PartProps): VNode {
  const { value: scenarios, error } = useFetched(listScenarios);
  if (!scenarios) return <Failure error={error} />;
  return (
    <>
      <TermsEditor event={props.event} scenarios={scenarios} />
      {props.event.view.status !== 'finished' && <EndEarly {...props} />}
    </>
  );
}
