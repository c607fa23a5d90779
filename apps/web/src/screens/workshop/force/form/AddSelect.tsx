import { Plus } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from '../../../../ui/Icon.tsx';

interface Props {
  /** The name of the list. */
  readonly to: string | undefined;
  readonly prompt: string;
  readonly disabled?: boolean;
  onAdd(value: string): void;
  /** The options. */
  readonly children: ComponentChildren;
}

/** A select with an Add button. Selecting alone adds nothing, since the arrow keys select each option they pass. */
export function AddSelect({ to, prompt, disabled, onAdd, children }: Props): VNode {
  const [chosen, choose] = useState('');
  const select = useRef<HTMLSelectElement>(null);

  function add(event: Event): void {
    event.preventDefault();
    if (chosen) onAdd(chosen);
    choose('');
    select.current?.focus({ preventScroll: true });
  }

  return (
    <form class="form-adder" onSubmit={add}>
      <select
        ref={select}
        aria-label={`What to add to ${to}`}
        value={chosen}
        disabled={disabled}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{prompt}</option>
        {children}
      </select>
      {chosen && !disabled && (
        <button type="submit" class="button primary" aria-label={`Add to ${to}`}>
          <Icon of={Plus} /> Add
        </button>
      )}
    </form>
  );
}
