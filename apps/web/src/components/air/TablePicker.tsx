import type { TournamentView } from '@sandtable/protocol';
import { Radio } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Failure } from '../Failure.tsx';
import { currentTables } from '../tournament/current-tables.ts';
import { Pairings } from '../tournament/Pairings.tsx';
import { useAction } from '../useAction.ts';
import './TablePicker.css';

/** More tables than this can be searched. */
const SCREENFUL = 8;

interface Props {
  readonly view: TournamentView;
  /** The game whose table is marked. */
  readonly featured: string | null;
  readonly isAutomatic: boolean;
  /** Null is for automatic. */
  onPick(game: string | null): Promise<unknown>;
}

/** The latest round's tables with their scores, to put one on air. */
export function TablePicker({ view, featured, isAutomatic, onPick }: Props): VNode {
  const [search, setSearch] = useState('');
  const { error, run } = useAction();
  const tables = currentTables(view);
  const rounds = [...new Set(tables.map(({ round }) => round))];
  const wanted = search.trim().toLowerCase();
  const named = view.entrants.filter(({ name }) => name.toLowerCase().includes(wanted)).map(({ id }) => id);
  const only = new Set([...named, ...(tables[Number(wanted) - 1]?.entrants ?? [])]);
  if (tables.length === 0) return <p class="muted">There are no tables until the first round.</p>;
  return (
    <div class="stack table-picker">
      <div class="button-row">
        <Button label="Automatic" isOn={isAutomatic} onClick={() => run(() => onPick(null))} />
        <p class="muted">The top table in play. It takes over when a featured game has ended.</p>
      </div>
      {tables.length > SCREENFUL && (
        <input
          type="search"
          aria-label="Find a table"
          placeholder="A name, or a table’s number"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      <Failure error={error} />
      {rounds.map((round) => (
        <Pairings
          key={round}
          view={view}
          round={round}
          only={only}
          actions={({ game }, number) => (
            <Button
              icon={Radio}
              label={game === featured ? 'Featured' : 'Feature'}
              aria-label={`Feature table ${number}${rounds.length > 1 ? ` of round ${round}` : ''}`}
              isOn={game === featured}
              onClick={() => run(() => onPick(game))}
            />
          )}
        />
      ))}
    </div>
  );
}
