import { count, type Force, type Seat } from '@sandtable/engine';
import { LIST_SYSTEMS } from '@sandtable/systems';
import { Hammer } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { Failure } from '../../components/Failure.tsx';
import type { ForceOptions } from '../../library/options.ts';
import type { ForceOption } from '../../library/playable.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import './choices.css';

interface Props {
  readonly options: ForceOptions;
  readonly seat: Seat;
  readonly chosen: string;
  onChoose(id: string): void;
}

/** Stands for a choice that is left to the server. */
export const AT_RANDOM = '';

export function optionsFor({ all }: ForceOptions, seat: Seat): ForceOption[] {
  return all.filter(({ force }) => (force.seat ?? seat) === seat);
}

type Tile = Pick<Force, 'id' | 'name' | 'summary'> & { readonly isOwn?: boolean };

function tilesFor(options: ForceOptions, seat: Seat): Tile[] {
  return optionsFor(options, seat).map(({ id, force, saved }) => ({
    ...force,
    id,
    isOwn: saved !== undefined,
  }));
}

function Summary({ summary, isOwn }: Tile): VNode {
  return (
    <small dir="auto">
      {isOwn && <span class="choice-own">Yours</span>} {summary}
    </small>
  );
}

export function ForceChoice({ options, seat, chosen, onChoose }: Props): VNode {
  const takesLists = LIST_SYSTEMS.some((id) => id === options.system);
  return (
    <div class="force-choice">
      <Choice
        legend="Your force"
        options={tilesFor(options, seat)}
        chosen={chosen}
        onChoose={onChoose}
        detail={Summary}
      />
      <div class="choice-tools">
        <a class="button quiet" href={pageUrl('/workshop')} target="_blank" rel="noopener">
          <Icon of={Hammer} /> {takesLists ? 'Build your own' : 'Build or import your own'}
        </a>
        {takesLists && (
          <Lazy
            load={async () => (await import('./import/ImportButton.tsx')).ImportButton}
            props={{ options, onChoose }}
          />
        )}
        {options.faulty > 0 && (
          <span class="muted">{count(options.faulty, 'of yours needs', 'of yours need')} mending first.</span>
        )}
      </div>
      {options.error && (
        <p class="muted" role="status">
          Forces and tables of your own may be missing here.
        </p>
      )}
      <Failure error={options.error} />
    </div>
  );
}

/** The force of a seat that no person has. */
export function RivalChoice({ options, seat, chosen, onChoose }: Props): VNode {
  return (
    <label class="stack">
      <b>The opposing force</b>
      <select value={chosen} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        <option value={AT_RANDOM}>At random</option>
        {tilesFor(options, seat).map(({ id, name, isOwn }) => (
          <option key={id} value={id}>
            {isOwn ? `${name} (yours)` : name}
          </option>
        ))}
      </select>
      <small class="muted" dir="auto">
        {options.all.find(({ id }) => id === chosen)?.force.summary}
      </small>
    </label>
  );
}
