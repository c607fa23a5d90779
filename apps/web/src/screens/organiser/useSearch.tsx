import type { OrganiserView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

/** Fewer fit on a screen. */
const MANY_ENTRANTS = 12;

interface Search {
  readonly field: VNode | null;
  /** The entrants whose names match. Undefined while nothing is typed. */
  readonly only: ReadonlySet<string> | undefined;
  /** Whether to show a table, or a row, that has these entrants. */
  shows(entrants: readonly string[], table?: number): boolean;
}

export function useSearch({ entrants }: OrganiserView, label = 'Find an entrant'): Search {
  const [typed, setTyped] = useState('');
  const wanted = typed.trim().toLowerCase();
  const matching = entrants.filter(({ name }) => name.toLowerCase().includes(wanted));
  const only = wanted ? new Set(matching.map(({ id }) => id)) : undefined;
  const isOffered = entrants.length > MANY_ENTRANTS || typed !== '';
  return {
    field: isOffered ? (
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
    ) : null,
    only,
    shows: (ids, table) => !only || wanted === table?.toString() || ids.some((id) => only.has(id)),
  };
}
