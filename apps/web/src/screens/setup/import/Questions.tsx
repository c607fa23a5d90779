import {
  type Answers,
  BASE_SIDES,
  type BaseSize,
  LIST_LIMITS,
  type Question,
} from '@sandtable/systems/lists';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { NumberInput } from '../../../ui/NumberInput.tsx';

const SHAPES = { round: 'Round', oval: 'Oval', rectangle: 'Rectangle' } as const;

interface FigureProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  onNumber(value: number): void;
}

/** The form refuses a figure that is out of range, and so only the others are passed on. */
function Figure({ label, onNumber, ...input }: FigureProps): VNode {
  const isValid = (value: number): boolean =>
    value >= input.min && value <= input.max && value % input.step === 0;
  const id = useId();
  return (
    <label for={id}>
      <small class="muted">{label}</small>
      <NumberInput
        {...input}
        id={id}
        required
        onNumber={(value) => value !== undefined && isValid(value) && onNumber(value)}
      />
    </label>
  );
}

function BaseFields({ base, onBase }: { base: BaseSize; onBase(base: BaseSize): void }): VNode {
  const { shape, width, depth } = base;
  const change = (changed: BaseSize): void =>
    onBase(changed.shape === 'round' ? { ...changed, depth: changed.width } : changed);
  const side = { ...BASE_SIDES, step: 0.5 };
  return (
    <>
      <label>
        <small class="muted">Shape</small>
        <select
          value={shape}
          onChange={({ currentTarget }) =>
            change({ ...base, shape: currentTarget.value as BaseSize['shape'] })
          }
        >
          {Object.entries(SHAPES).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Figure {...side} label="Width" value={width} onNumber={(width) => change({ ...base, width })} />
      {shape !== 'round' && (
        <Figure {...side} label="Depth" value={depth} onNumber={(depth) => change({ ...base, depth })} />
      )}
    </>
  );
}

interface Props {
  readonly questions: readonly Question[];
  readonly remembered: NonNullable<Answers['bases']>;
  readonly given: Answers;
  onAnswer(answers: Answers): void;
}

/** All that the list leaves out about its models, each with a guess, and the numbers that were read from text. */
export function Questions({ questions, remembered, given, onAnswer }: Props): VNode | null {
  if (questions.length === 0) return null;
  const { bases, counts } = given;
  function sourceOf({ key, reason }: NonNullable<Question['base']>): string {
    if (bases?.[key]) return 'Your size';
    return remembered[key] ? 'As you gave it before' : `Base guessed, as for ${reason}`;
  }
  function noteOn({ key, isRead, least }: NonNullable<Question['count']>): string | undefined {
    if (least === 0) return 'If it is gear, give it 0 models';
    return isRead || counts?.[key] ? undefined : 'Number guessed';
  }
  return (
    <section class="stack" aria-label="Bases">
      <h3>{questions.some(({ count }) => count) ? 'Bases and numbers' : 'Bases'}</h3>
      <p class="muted">
        Correct any that are wrong. Sizes are in millimetres, and those that you change are remembered.
      </p>
      {questions.map(({ name, base, count }, index) => (
        <fieldset key={index} class="import-question" aria-label={name}>
          <span>
            <bdi>{name}</bdi>
            {base && <small class="muted">{sourceOf(base)}</small>}
            {count && <small class="muted">{noteOn(count)}</small>}
          </span>
          {count && (
            <Figure
              label="Models"
              min={count.least}
              max={LIST_LIMITS.models}
              step={1}
              value={counts?.[count.key] ?? count.guess}
              onNumber={(models) => onAnswer({ ...given, counts: { ...counts, [count.key]: models } })}
            />
          )}
          {base && (
            <BaseFields
              base={bases?.[base.key] ?? remembered[base.key] ?? base.guess}
              onBase={(size) => onAnswer({ ...given, bases: { ...bases, [base.key]: size } })}
            />
          )}
        </fieldset>
      ))}
    </section>
  );
}
