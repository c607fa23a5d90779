import { SEATS, type Seat } from '@sandtable/engine';
import { JUDGE_LIMITS, type MatchView, TOURNAMENT_LIMITS } from '@sandtable/protocol';
import type { TableResult } from '@sandtable/tournament';
import type { VNode } from 'preact';
import { Choice } from '../../../ui/Choice.tsx';
import { NumberInput } from '../../../ui/NumberInput.tsx';

/** The entrants', by seat. */
export type Names = readonly [string, string];

export function namesAt({ seats: [first, second] }: MatchView): Names {
  return [first.name || first.forceName, second.name || second.forceName];
}

interface FieldProps<T> {
  readonly value: T;
  onChange(value: T): void;
}

/** One of the two entrants, or the `other` choice. */
export function WhoField<Other>({
  legend,
  names,
  other,
  value,
  onChange,
}: FieldProps<Seat | Other> & { legend: string; names: Names; other: readonly [Other, string] }): VNode {
  const options = [...SEATS.map((seat) => [seat, names[seat]] as const), other].map(([who, name]) => ({
    id: `${who}`,
    name,
    who,
  }));
  const choose = (id: string): void => {
    for (const { who } of options) if (`${who}` === id) onChange(who);
  };
  return <Choice legend={legend} options={options} chosen={`${value}`} onChoose={choose} />;
}

export function ReasonField({ value, onChange }: FieldProps<string>): VNode {
  return (
    <label class="stack judge-reason">
      <span>
        Reason <span class="muted">(optional, and public)</span>
      </span>
      <input
        value={value}
        maxLength={TOURNAMENT_LIMITS.noteLength}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

const ENDINGS: readonly { id: TableResult['ending']; name: string }[] = [
  { id: 'played', name: 'Played' },
  { id: 'forfeit', name: 'Forfeit' },
  { id: 'no-show', name: 'No-show' },
];

const AMOUNTS = [
  { key: 'score', name: 'Score', least: -JUDGE_LIMITS.points },
  { key: 'destroyed', name: 'Points destroyed', least: 0 },
] as const;

export function ResultFields({ names, value, onChange }: FieldProps<TableResult> & { names: Names }): VNode {
  const isPlayed = value.ending !== 'no-show';
  return (
    <>
      <Choice
        legend="How it ended"
        options={ENDINGS}
        chosen={value.ending}
        onChoose={(ending) => onChange({ ...value, ending: ending as TableResult['ending'] })}
      />
      <WhoField
        legend="Winner"
        names={names}
        other={[null, isPlayed ? 'A draw' : 'Neither came']}
        value={value.winner}
        onChange={(winner) => onChange({ ...value, winner })}
      />
      {isPlayed && (
        <div class="judge-amounts">
          {AMOUNTS.flatMap(({ key, name, least }) =>
            SEATS.map((seat) => (
              // biome-ignore lint/a11y/noLabelWithoutControl: NumberInput is the control
              <label key={`${key}${seat}`} class="stack">
                <span class="one-line">
                  {name}: <bdi>{names[seat]}</bdi>
                </span>
                <NumberInput
                  required
                  min={least}
                  max={JUDGE_LIMITS.points}
                  value={value[key][seat]}
                  onNumber={(amount = 0) =>
                    onChange({
                      ...value,
                      [key]: seat === 0 ? [amount, value[key][1]] : [value[key][0], amount],
                    })
                  }
                />
              </label>
            )),
          )}
        </div>
      )}
    </>
  );
}
