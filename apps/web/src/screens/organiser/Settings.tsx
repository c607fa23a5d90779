import type { ScenarioSummary } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { isSameJson } from '../../browser/same-json.ts';
import { Failure } from '../../components/Failure.tsx';
import { PushSwitch } from '../../components/push/PushSwitch.tsx';
import { useFetched } from '../../components/useFetched.ts';
import { listScenarios } from '../../transport/api.ts';
import { changeTerms } from '../../transport/organiser.ts';
import { useOwnTournaments } from '../../transport/tournaments.ts';
import { Button } from '../../ui/Button.tsx';
import { ActionBar } from './ActionBar.tsx';
import { CallOff, EndEarly } from './Ending.tsx';
import { useCatalogue } from './form/catalogue.ts';
import { FormFields } from './form/FormFields.tsx';
import { Section } from './form/fields.tsx';
import { CHANGES, type Changes, type Form, formOf, termsOf } from './form/form.ts';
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
  const hasChanges = Object.keys(changes).length > 0;

  function save(submission: Event): void {
    submission.preventDefault();
    if (request.isBusy || !hasChanges) return;
    // What was typed while it was being saved is still to be saved.
    request.send(
      async () => changeTerms(view.id, await termsOf(changes, view.format)),
      () => kept.set((last) => differing(last, changes)),
    );
  }

  return (
    <>
      <form id={id} hidden onSubmit={save} />
      <FormFields
        id={id}
        form={{ ...saved, ...changes }}
        isMade
        played={view.rounds.length}
        catalogue={catalogue}
        onChange={(more) => kept.set((last) => differing({ ...last, ...more }, saved))}
      />
      <ActionBar
        name="Save"
        title={hasChanges ? 'Not saved yet' : 'All saved'}
        text="Games that have been made keep their scenario and clocks."
        isFoot={hasChanges}
        below={<Failure error={request.error} />}
      >
        <Button
          look="large"
          label="Discard changes"
          aria-disabled={!hasChanges}
          onClick={() => {
            kept.set(() => undefined);
            request.dismiss();
          }}
        />
        <button
          type="submit"
          form={id}
          class="button large primary"
          aria-disabled={request.isBusy || !hasChanges}
        >
          Save changes
        </button>
      </ActionBar>
    </>
  );
}

/** Calls are sent to the event's maker, and not to others who have the link. */
function Notices({ id }: { id: string }): VNode | null {
  const { value: own = [] } = useOwnTournaments();
  if (!own.some((each) => each.id === id && each.roles?.includes('organiser'))) return null;
  return (
    <Section title="Notices">
      <PushSwitch when="a table calls the judge" />
    </Section>
  );
}

export function Settings(props: PartProps): VNode {
  const { value: scenarios, error } = useFetched(listScenarios);
  const { id, status, rounds } = props.event.view;
  if (!scenarios) return <Failure error={error} />;
  return (
    <>
      <TermsEditor event={props.event} scenarios={scenarios} />
      <div class="organiser-pair">
        {status !== 'finished' && <Notices id={id} />}
        {status === 'playing' && <EndEarly {...props} />}
        {rounds.length === 0 && <CallOff id={id} />}
      </div>
    </>
  );
}
