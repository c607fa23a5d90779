import type { Answer, Choice, Step, StoryLine } from '@sandtable/systems/files';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Failure } from '../Failure.tsx';
import { useAction } from '../useAction.ts';
import { ChoiceCards } from './ChoiceCards.tsx';
import { Odds } from './Odds.tsx';
import { LatestLines, StoryLog } from './StoryLog.tsx';
import './StepPanel.css';

interface ConfirmationProps {
  readonly choice: Choice;
  onConfirm(name?: string): void;
  /** There is none if it is the only choice. */
  readonly onCancel: (() => void) | undefined;
}

/** What a choice will do, and the press that does it. */
function Confirmation({ choice, onConfirm, onCancel }: ConfirmationProps): VNode {
  const { label, group, detail, cost, odds } = choice;
  const [name, setName] = useState(choice.name);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (onCancel) button.current?.focus({ preventScroll: true });
  }, []);

  return (
    <form
      class="step-confirmation"
      onSubmit={(event) => {
        event.preventDefault();
        onConfirm(name);
      }}
      onKeyDown={({ key }) => key === 'Escape' && onCancel?.()}
    >
      {onCancel ? (
        <p>
          <b>
            <bdi>{label}</bdi>
          </b>{' '}
          <span class="muted">{[group, cost].filter(Boolean).join(' · ')}</span>
        </p>
      ) : (
        detail && <p>{detail}</p>
      )}
      {odds && <Odds odds={odds} />}
      <div class="button-row">
        {name !== undefined && (
          <label>
            Name <input value={name} required onInput={({ currentTarget }) => setName(currentTarget.value)} />
          </label>
        )}
        <button ref={button} type="submit" class="button large primary" data-once>
          {onCancel ? (odds?.length ? 'Roll' : 'Confirm') : label}
        </button>
        {onCancel && <Button look="large" label="Cancel" onClick={onCancel} />}
      </div>
    </form>
  );
}

/** What a chart needs to pick among a step's choices, as their cards do. */
export interface Picker {
  readonly choices: readonly Choice[];
  readonly picked: Choice | undefined;
  onPress(choice: Choice): void;
}

interface ChoicesProps extends Pick<Props, 'chart'> {
  readonly step: Step;
  readonly error: Error | null;
  onAnswer(answer: Answer): void;
}

function Choices({ step, error, onAnswer, chart }: ChoicesProps): VNode {
  const { choices, turn } = step;
  const [pickedId, pick] = useState<string>();
  const pressed = useRef<Element | null>(null);
  const [only] = choices.length === 1 ? choices : [];
  const picked = (only ? [only] : choices.filter(({ id }) => id === pickedId)).find(
    (each) => !each.unavailable,
  );

  function press({ id, isQuick, role }: Choice): void {
    pressed.current = document.activeElement;
    if (isQuick || role === 'back') onAnswer({ turn, choice: id });
    else pick(id);
  }

  function cancel(): void {
    pick(undefined);
    if (pressed.current instanceof HTMLElement) pressed.current.focus();
  }

  return (
    <>
      {chart?.({ choices, picked, onPress: press })}
      {!(only && picked) && <ChoiceCards choices={choices} picked={picked} onPress={press} />}
      <div class={only ? 'step-foot' : 'step-foot floating'}>
        <Failure error={error} />
        {picked && (
          <Confirmation
            key={picked.id}
            choice={picked}
            onConfirm={(name) => onAnswer({ turn, choice: picked.id, name })}
            onCancel={only ? undefined : cancel}
          />
        )}
      </div>
    </>
  );
}

interface Props {
  readonly step: Step | undefined;
  /** Lines that are added while it is on show are thrown onto the tray. */
  readonly log: readonly StoryLine[];
  /** Resolves once the next step is on show. A rejection's message is shown, and the choice stays picked. */
  onAnswer(answer: Answer): Promise<unknown>;
  /** Under the step, or in its place. */
  readonly children?: ComponentChildren;
  /** Draws something above the choices, such as a map. */
  readonly chart?: ((picker: Picker) => ComponentChildren) | undefined;
  /** Above the log. */
  readonly aside?: ComponentChildren;
}

/** A step between games, with its choices, its dice and its log. It belongs inside a `Page`. */
export function StepPanel({ step, log, onAnswer, children, aside, chart }: Props): VNode {
  const { error, run } = useAction();
  const [answered, setAnswered] = useState<{ readonly turn: number; readonly isBusy: boolean }>();
  const main = useRef<HTMLDivElement>(null);

  // The control that was pressed has gone, so the keys and a screen reader start again from the top.
  useEffect(() => {
    if (!answered || answered.turn === step?.turn) return;
    main.current?.focus({ preventScroll: true });
    if ((main.current?.getBoundingClientRect().top ?? 0) < 0) main.current?.scrollIntoView();
  }, [step?.turn, step?.id]);

  function answer(given: Answer): void {
    void run(() => {
      setAnswered({ turn: given.turn, isBusy: true });
      return onAnswer(given).finally(() => setAnswered({ turn: given.turn, isBusy: false }));
    });
  }

  return (
    <div class="step-panel">
      <div class="step-main" ref={main} tabIndex={-1}>
        <LatestLines log={log} step={step} />
        {step && (
          <section
            class="sheet step"
            aria-label={step.title}
            aria-busy={answered?.isBusy}
            data-step={step.id}
          >
            <header>
              <h2>{step.title}</h2>
              <p class="muted">{step.prompt}</p>
            </header>
            <Choices
              key={`${step.id} ${step.turn}`}
              step={step}
              error={answered?.turn === step.turn ? error : null}
              onAnswer={answer}
              chart={chart}
            />
          </section>
        )}
        {children}
      </div>
      <div class="step-aside">
        {aside}
        <StoryLog log={log} />
      </div>
    </div>
  );
}
