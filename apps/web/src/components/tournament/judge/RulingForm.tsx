import { JUDGE_LIMITS } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { randomToken } from '../../../browser/random.ts';
import type { Ruling, RulingTerms } from '../../../transport/judge.ts';
import { Button } from '../../../ui/Button.tsx';
import { NumberInput } from '../../../ui/NumberInput.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { Failure } from '../../Failure.tsx';
import { useAction } from '../../useAction.ts';
import { type Names, ReasonField, ResultFields, WhoField } from './fields.tsx';

export type FormTerms = RulingTerms & { readonly kind: Exclude<RulingTerms['kind'], 'correction'> };

export const RULING_WORDS: Readonly<Record<FormTerms['kind'], readonly [label: string, effect: string]>> = {
  start: ['Start the game', 'It begins now, whoever has come, and any clock starts to run.'],
  pause: ['Pause the game', 'The clocks stop, and nobody can move until you resume it.'],
  resume: ['Resume the game', 'Play goes on, and any clock starts to run.'],
  time: ['Change the time', 'A player whose dice are down plays on if they are given time.'],
  takeback: ['Take back the last move', 'Any dice that it rolled are not rolled the same way again.'],
  'call-time': [
    'Call time',
    'The game ends now, on the score as it would stand. It cannot be played on afterwards.',
  ],
  award: ['Award the game', 'The game ends now, whatever the score. It cannot be played on afterwards.'],
  'no-show': ['Rule a no-show', 'Whoever did not come loses. The game cannot be played afterwards.'],
  amend: [
    'Amend the result',
    'The standings count this instead. Rounds that have been paired stay as they are.',
  ],
  'undo-amendment': ['Undo the amendment', 'The table goes back to the result that it had before.'],
};

interface FieldsProps<Terms = FormTerms> {
  readonly terms: Terms;
  readonly names: Names;
  onChange(terms: FormTerms): void;
}

function TimeFields({ terms, names, onChange }: FieldsProps<Extract<FormTerms, { kind: 'time' }>>): VNode {
  const [isTaking, setTaking] = useState(false);
  const change = (minutes: number, takes: boolean): void => {
    setTaking(takes);
    onChange({ ...terms, seconds: Math.round(60 * minutes) * (takes ? -1 : 1) });
  };
  const minutes = Math.abs(terms.seconds) / 60;
  return (
    <>
      <WhoField
        legend="Whose clock"
        names={names}
        other={['both' as const, 'Both']}
        value={terms.seat}
        onChange={(seat) => onChange({ ...terms, seat })}
      />
      {/* biome-ignore lint/a11y/noLabelWithoutControl: NumberInput is the control */}
      <label class="stack">
        {isTaking ? 'Minutes to take' : 'Minutes to add'}
        <NumberInput
          required
          min={0.5}
          step={0.5}
          max={JUDGE_LIMITS.seconds / 60}
          value={minutes}
          onNumber={(typed = 0) => change(typed, isTaking)}
        />
      </label>
      <Switch label="Take the time away" isOn={isTaking} onSwitch={(takes) => change(minutes, takes)} />
    </>
  );
}

function Fields({ terms, names, onChange }: FieldsProps): VNode | null {
  switch (terms.kind) {
    case 'time':
      return <TimeFields terms={terms} names={names} onChange={onChange} />;
    case 'no-show':
      return (
        <WhoField
          legend="Who did not come"
          names={names}
          other={['both' as const, 'Neither came']}
          value={terms.seat}
          onChange={(seat) => onChange({ ...terms, seat })}
        />
      );
    case 'award':
      return (
        <WhoField
          legend="Winner"
          names={names}
          other={[null, 'A draw']}
          value={terms.winner}
          onChange={(winner) => onChange({ ...terms, winner })}
        />
      );
    case 'amend':
      return (
        <ResultFields
          names={names}
          value={terms.result}
          onChange={(result) => onChange({ ...terms, result })}
        />
      );
    default:
      return null;
  }
}

function withNoShowUnscored(terms: FormTerms): FormTerms {
  if (terms.kind !== 'amend' || terms.result.ending !== 'no-show') return terms;
  return { ...terms, result: { ...terms.result, score: [0, 0], destroyed: [0, 0] } };
}

interface Props {
  readonly initial: FormTerms;
  readonly names: Names;
  send(ruling: Ruling): Promise<unknown>;
  /** Called once the ruling is made, or the judge has thought better of it. */
  onDone(): void;
}

/** One form is one ruling, however often it is sent. */
export function RulingForm({ initial, names, send, onDone }: Props): VNode {
  const [id] = useState(randomToken);
  const [terms, setTerms] = useState(initial);
  const [reason, setReason] = useState('');
  const { error, run } = useAction();
  const [label, effect] = RULING_WORDS[terms.kind];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);

  const submit = (event: Event): void => {
    event.preventDefault();
    void run(() => send({ ...withNoShowUnscored(terms), id, reason }).then(onDone));
  };
  return (
    <form class="judge-form" aria-label={label} onSubmit={submit}>
      <h3 ref={heading} tabIndex={-1}>
        {label}
      </h3>
      <p class="muted">{effect}</p>
      <Fields terms={terms} names={names} onChange={setTerms} />
      <ReasonField value={reason} onChange={setReason} />
      <Failure error={error} />
      <div class="button-row">
        <button type="submit" class="button primary">
          {label}
        </button>
        <Button label="Cancel" onClick={onDone} />
      </div>
    </form>
  );
}
