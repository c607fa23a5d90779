import type { OrganiserView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatPoints, namesIn, roundName } from '../../../components/tournament/words.ts';
import { draftRound } from '../../../transport/organiser.ts';
import { useWindowEvent } from '../../../ui/useWindowEvent.ts';
import type { PartProps } from '../useRequest.ts';
import { useSearch } from '../useSearch.tsx';
import './tables.css';

interface Props extends PartProps {
  readonly draft: NonNullable<OrganiserView['draft']>;
}

function describeRematches({ tables }: Props['draft']): string {
  const numbers = tables.flatMap(({ isRematch }, index) => (isRematch ? String(index + 1) : []));
  if (numbers.length === 0) return 'No rematches';
  return `${numbers.length === 1 ? 'A rematch at table' : 'Rematches at tables'} ${numbers.join(', ')}`;
}

function describePoints(points = 0): string {
  return `${formatPoints(points)} ${points === 1 ? 'pt' : 'pts'}`;
}

/** The next round's pairings, before they are published. Two presses swap two entrants. */
export function DraftReview({ event: { view }, request, draft }: Props): VNode {
  const [picked, setPicked] = useState<string>();
  const { field, shows } = useSearch(view, 'Find a name or a table');
  useWindowEvent('keydown', (event) => (event as KeyboardEvent).key === 'Escape' && setPicked(undefined));
  const nameOf = namesIn(view);
  const points = new Map(view.standings.map((each) => [each.entrant, each.points]));
  const spares = new Set(view.entrants.flatMap(({ id, isSpare }) => (isSpare ? id : [])));
  const hasRematch = draft.tables.some(({ isRematch }) => isRematch);

  function pick(entrant: string): void {
    setPicked(picked === undefined ? entrant : undefined);
    if (picked !== undefined && picked !== entrant)
      request.send(() => draftRound(view.id, { swap: [picked, entrant] }));
  }

  // Keyed by place, so that the focus stays where it is when two change places.
  const place = (entrant: string, seat?: number): VNode => (
    <button
      key={seat}
      type="button"
      class={`bare-button organiser-seat organiser-seat-${seat ?? 'none'}`}
      aria-pressed={entrant === picked}
      data-once
      onClick={() => pick(entrant)}
    >
      <bdi class="one-line">{nameOf(entrant)}</bdi>
      {(spares.has(entrant) || view.rounds.length > 0) && (
        <span class="small-print">{spares.has(entrant) ? 'Spare' : describePoints(points.get(entrant))}</span>
      )}
    </button>
  );

  return (
    <section class="sheet organiser-draft" aria-label="Pairings to review">
      <header class="organiser-toolbar">
        <h2>{roundName(view, view.rounds.length + 1)}: draft</h2>
        <p class={hasRematch ? 'problem' : 'muted'}>{describeRematches(draft)}</p>
        {field}
      </header>
      <p class="muted one-line" role="status">
        {picked === undefined ? (
          'To swap two, press one name and then the other.'
        ) : (
          <>
            Press whoever is to swap with <bdi>{nameOf(picked)}</bdi>.
          </>
        )}
      </p>
      <ol class="organiser-tables">
        {draft.tables.map(
          ({ entrants, isRematch }, index) =>
            shows(entrants, index + 1) && (
              <li
                key={index}
                class={isRematch ? 'organiser-table organiser-table-wanted' : 'organiser-table'}
              >
                <header>
                  <h3>Table {index + 1}</h3>
                  {isRematch && <span class="problem">Rematch</span>}
                </header>
                {entrants.map(place)}
              </li>
            ),
        )}
        {draft.bye !== null && shows([draft.bye]) && (
          <li key="bye" class="organiser-table">
            <header>
              <h3>Bye</h3>
            </header>
            {place(draft.bye)}
          </li>
        )}
      </ol>
    </section>
  );
}
