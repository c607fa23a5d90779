import type { ComponentChildren, VNode } from 'preact';
import { NumberInput } from '../../../ui/NumberInput.tsx';
import '../../../components/AudienceFields.css';

export const FIXED = 'Fixed, now that the event has begun.';

interface SectionProps {
  readonly title: string;
  readonly isFixed?: boolean;
  readonly children: ComponentChildren;
}

export function Section({ title, isFixed = false, children }: SectionProps): VNode {
  return (
    <fieldset class="sheet" aria-label={title} disabled={isFixed}>
      <header class="organiser-toolbar">
        <h2>{title}</h2>
        {isFixed && <small class="small-print">{FIXED}</small>}
      </header>
      {children}
    </fieldset>
  );
}

/** A control, with what it means beside it. */
export function Explained({ hint, children }: { hint: string; children: ComponentChildren }): VNode {
  return (
    <div class="audience-fields">
      {children}
      <small class="small-print">{hint}</small>
    </div>
  );
}

interface MenuProps {
  readonly label: string;
  readonly value: number;
  /** The value is offered too, if it is not among them. */
  readonly usual: readonly number[];
  readonly disabled?: boolean;
  describe(value: number): string;
  onChoose(value: number): void;
}

/** One of a few numbers, where 0 is none. */
export function NumberMenu({ label, value, usual, disabled, describe, onChoose }: MenuProps): VNode {
  return (
    <label>
      <b>{label}</b>
      <select
        value={value}
        disabled={disabled}
        onChange={(event) => onChoose(Number(event.currentTarget.value))}
      >
        {[...new Set([0, ...usual, value])]
          .sort((first, second) => first - second)
          .map((each) => (
            <option key={each} value={each}>
              {each === 0 ? 'None' : describe(each)}
            </option>
          ))}
      </select>
    </label>
  );
}

interface NumberProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly most: number;
  readonly step?: number;
  readonly placeholder?: string;
  onNumber(value: number): void;
}

/** What is typed becomes the nearest number that is allowed, and nothing becomes 0. */
export function NumberField({ label, most, step = 1, onNumber, ...input }: NumberProps): VNode {
  const nearest = (typed = 0): number => Math.min(most, Math.max(0, Math.round(typed / step) * step));
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: NumberInput is the control
    <label>
      <b>{label}</b>
      <NumberInput {...input} min={0} max={most} step={step} onNumber={(typed) => onNumber(nearest(typed))} />
    </label>
  );
}
