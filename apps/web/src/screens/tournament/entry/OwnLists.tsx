import type {
  EntryView,
  ListView,
  ScenarioDetail,
  ScenarioSummary,
  TournamentView,
} from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Failure } from '../../../components/Failure.tsx';
import { ListDialog } from '../../../components/tournament/ListDialog.tsx';
import { useFetched } from '../../../components/useFetched.ts';
import { getScenario } from '../../../transport/api.ts';
import { getList, type LiveEntry } from '../../../transport/tournaments.ts';
import { Button } from '../../../ui/Button.tsx';
import { listFor, systemsOf } from '../systems.ts';
import { ListForm } from './ListForm.tsx';

const STATUSES: Readonly<Record<ListView['status'], string>> = {
  'handed-in': 'Handed in',
  accepted: 'Accepted',
  'sent-back': 'Sent back',
};

/** One list that the event asks for. */
interface Slot {
  readonly label: string;
  readonly detail: ScenarioDetail;
  readonly list: ListView | undefined;
}

function slotOf(detail: ScenarioDetail, lists: readonly ListView[]): Slot {
  const { id, name } = detail.system;
  return { label: `${name} list`, detail, list: listFor(lists, id) };
}

/** Any shipped scenario of a system comes with its ready-made forces, and the event's own may be hidden. */
function loadDetails(view: TournamentView, scenarios: readonly ScenarioSummary[]): Promise<ScenarioDetail[]> {
  const samples = systemsOf(view).flatMap(
    (id) => scenarios.find(({ system, seats }) => system === id && seats === 2) ?? [],
  );
  return Promise.all(samples.map(({ id }) => getScenario(id)));
}

export interface EntryProps {
  readonly view: TournamentView;
  readonly entry: EntryView;
  readonly scenarios: readonly ScenarioSummary[];
  readonly change: LiveEntry['change'];
}

/** How each of the entrant's lists stands, with the form for the first that is wanted. */
export function OwnLists({ view, entry: { entrant }, scenarios, change }: EntryProps): VNode {
  const { value: details = [], error } = useFetched(() => loadDetails(view, scenarios));
  const [changing, setChanging] = useState<string>();
  const [reading, setReading] = useState<ListView>();
  const slots = details.map((detail) => slotOf(detail, entrant.lists));
  const isWanted = ({ list }: Slot): boolean => !list || list.status === 'sent-back';
  const mayChange = ({ list }: Slot): boolean =>
    view.status === 'waiting' || (view.status === 'playing' && list?.status !== 'accepted');
  const open = entrant.hasDroppedOut ? [] : slots.filter(mayChange);
  const inHand = open.find(({ label }) => label === changing) ?? open.find(isWanted);
  const stopChanging = (): void => setChanging(undefined);

  function row(slot: Slot): VNode {
    const { label, detail, list } = slot;
    const system = detail.system.id;
    const unit = scenarios.find((scenario) => scenario.system === system)?.points.name;
    return (
      <section key={label} class="own-list" aria-label={label}>
        <div class="button-row">
          <p role="status">
            <span class="muted">{label}: </span>
            <b>{list ? <bdi>{list.name}</bdi> : 'none yet'}</b>{' '}
            {list && <mark class={`list-${list.status}`}>{STATUSES[list.status]}</mark>}
            {slot === inHand && view.forceSize > 0 && (
              <span class="muted">{`(up to ${view.forceSize} ${unit})`}</span>
            )}
          </p>
          {list && <Button look="quiet" label="Read" onClick={() => setReading(list)} />}
          {open.includes(slot) && slot !== inHand && (
            <Button look="quiet" label={list ? 'Change' : 'Choose'} onClick={() => setChanging(label)} />
          )}
        </div>
        {list?.status === 'sent-back' && list.note && (
          <p class="card">
            Why it was sent back: <q dir="auto">{list.note}</q>
          </p>
        )}
        {slot === inHand && view.status === 'playing' && (
          <p>The event has started, so this list is public and locked as soon as it is accepted.</p>
        )}
        {slot === inHand && (
          <ListForm
            detail={detail}
            forceSize={view.forceSize}
            current={list?.name}
            handIn={(force) => change({ list: { system, force } }).then(stopChanging)}
            onCancel={isWanted(slot) ? undefined : stopChanging}
          />
        )}
      </section>
    );
  }

  return (
    <>
      <Failure error={error} />
      {slots.map(row)}
      {reading && (
        <ListDialog
          title="Your list"
          system={reading.system}
          load={() => getList(view.id, entrant.id, reading)}
          onClose={() => setReading(undefined)}
        />
      )}
    </>
  );
}
