import { Check } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from './Icon.tsx';
import './Choice.css';

interface Props<T> {
  readonly legend: string;
  readonly options: readonly T[];
  readonly chosen: string;
  onChoose(id: string): void;
  /** What an option's tile shows besides its name. */
  detail?(option: T): ComponentChildren;
}

/** One of a few, as tiles. They are radio buttons underneath, so the arrow keys work. */
export function Choice<T extends { readonly id: string; readonly name: string }>({
  legend,
  options,
  chosen,
  onChoose,
  detail,
}: Props<T>): VNode {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div class="choice-tiles">
        {options.map((option) => (
          <label key={option.id}>
            <input
              type="radio"
              name={group}
              checked={option.id === chosen}
              onChange={() => onChoose(option.id)}
            />
            <span class="choice-tile">
              <b>
                <bdi>{option.name}</bdi> <Icon of={Check} />
              </b>
              {detail?.(option)}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
