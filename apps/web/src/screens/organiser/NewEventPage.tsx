import { count } from '@sandtable/engine';
import { type ScenarioSummary, swissRoundsIn } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { randomToken } from '../../browser/random.ts';
import { describeClock } from '../../components/describe-clock.ts';
import { Failure } from '../../components/Failure.tsx';
import { Page } from '../../components/Page.tsx';
import { FORMAT_NAMES } from '../../components/tournament/words.ts';
import { useNavigatingRequest } from '../../components/useNavigatingRequest.ts';
import { token } from '../../storage/parsers.ts';
import { listScenarios } from '../../transport/api.ts';
import { createTournament } from '../../transport/organiser.ts';
import { ActionBar } from './ActionBar.tsx';
import { useCatalogue } from './form/catalogue.ts';
import { FormFields } from './form/FormFields.tsx';
import { CHANGES, type Changes, defaultForm, type Form, termsOf } from './form/form.ts';
import { useKept } from './useKept.ts';

function summarise(form: Form): string {
  const { format, rounds, cut } = form;
  const parts = [
    format === 'swiss' ? `${count(swissRoundsIn(rounds), 'round')} of Swiss` : FORMAT_NAMES[format],
    format === 'campaign' && `${count(form.games, 'game')} each`,
    format === 'swiss' && cut > 0 && `top ${cut} to a knockout`,
    describeClock(form) ?? 'no clocks',
  ];
  return parts.filter(Boolean).join(' · ');
}

function NewEventPage({ scenarios }: { scenarios: readonly ScenarioSummary[] }): VNode {
  const id = useId();
  const catalogue = useCatalogue(scenarios);
  const changes = useKept('new', CHANGES);
  // It lasts until the form changes, so that asking again gives the same event.
  const attempt = useKept('attempt', token);
  const { busy, error, submit } = useNavigatingRequest();
  const form = { ...defaultForm(catalogue), ...changes.value };

  function change(more: Changes): void {
    changes.set((last) => ({ ...last, ...more }));
    attempt.set(() => undefined);
  }

  async function create(): Promise<string> {
    const { name, format } = form;
    const secret = attempt.value ?? randomToken();
    attempt.set(() => secret);
    const event = await createTournament({ ...(await termsOf(form, format)), name, format, secret });
    changes.forget();
    attempt.forget();
    return `/organise/${event}`;
  }

  return (
    <Page title="New event" class="organiser">
      <header class="stack">
        <h1>New event</h1>
        <p class="lede">A name is enough. You can change all the rest until the first round.</p>
      </header>
      <form
        id={id}
        hidden
        onSubmit={(event) => {
          event.preventDefault();
          submit(create);
        }}
      />
      <FormFields id={id} form={form} catalogue={catalogue} onChange={change} />
      <ActionBar
        name="Create"
        title={form.name.trim() || 'Your event'}
        text={summarise(form)}
        isFoot
        below={<Failure error={error} />}
      >
        <button type="submit" form={id} class="button large primary" aria-disabled={busy}>
          Create the event
        </button>
      </ActionBar>
    </Page>
  );
}

export async function loadNewEventPage(): Promise<VNode> {
  return <NewEventPage scenarios={await listScenarios()} />;
}
