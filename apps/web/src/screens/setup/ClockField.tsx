import type { VNode } from 'preact';
import {
  type ClockChoice,
  describeClock,
  explainOutOfTime,
  UNTIMED,
} from '../../components/describe-clock.ts';
import '../../components/AudienceFields.css';

const USUAL: readonly ClockChoice[] = [
  ...[0, 10, 15, 20, 30, 45, 60, 90, 120].map((clockMinutes) => ({ ...UNTIMED, clockMinutes })),
  ...[1, 2, 3, 7, 14].map((clockDays) => ({ ...UNTIMED, clockDays })),
];

interface Props {
  readonly clock: ClockChoice;
  /** False at an open table, which has turns but no decisions. */
  readonly isRefereed: boolean;
  onChoose(clock: ClockChoice): void;
}

function explain({ clockMinutes, clockDays }: ClockChoice, isRefereed: boolean): string | undefined {
  if (clockMinutes > 0) return 'Yours runs while the decision is yours.';
  if (clockDays === 0) return undefined;
  return isRefereed
    ? 'You need not be here together: come back when it is your move.'
    : 'Here that is for a whole turn, until you pass it. None runs while it is nobody’s turn.';
}

export function ClockField({ clock, isRefereed, onChoose }: Props): VNode {
  const labelOf = (choice: ClockChoice): string => describeClock(choice) ?? 'None';
  const choices = new Map([...USUAL, clock].map((choice) => [labelOf(choice), choice]));
  const explanation = explain(clock, isRefereed);
  const { clockMinutes, clockDays, outOfTime = 'lose' } = clock;
  function choose(label: string): void {
    const chosen = choices.get(label) ?? UNTIMED;
    onChoose({ clockMinutes: chosen.clockMinutes, clockDays: chosen.clockDays, outOfTime });
  }
  return (
    <div class="audience-fields">
      <label>
        <b>Clocks</b>
        <select value={labelOf(clock)} onChange={(event) => choose(event.currentTarget.value)}>
          {[...choices.keys()].map((label) => (
            <option key={label} value={label}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {clockMinutes > 0 && (
        <label>
          <b>Out of time</b>
          <select
            value={outOfTime}
            onChange={({ currentTarget }) =>
              onChoose({ clockMinutes, clockDays, outOfTime: currentTarget.value as typeof outOfTime })
            }
          >
            <option value="lose">A loss</option>
            <option value="dice-down">Dice down</option>
          </select>
        </label>
      )}
      {explanation && (
        <small class="small-print">
          {explanation} {explainOutOfTime(clock)}
        </small>
      )}
    </div>
  );
}
