import { count } from '@sandtable/engine';
import type { MatchView } from '@sandtable/protocol';

/** At most one of the two times is above 0. */
export type ClockChoice = Pick<MatchView, 'clockMinutes' | 'clockDays'> &
  Partial<Pick<MatchView, 'outOfTime'>>;

export const UNTIMED: ClockChoice = { clockMinutes: 0, clockDays: 0 };

/** "60 min each" or "3 days a decision". Undefined if there are no clocks. */
export function describeClock({ clockMinutes, clockDays }: ClockChoice): string | undefined {
  if (clockDays > 0) return `${count(clockDays, 'day')} a decision`;
  return clockMinutes > 0 ? `${clockMinutes} min each` : undefined;
}

export function explainOutOfTime({ clockMinutes, outOfTime }: ClockChoice): string {
  return clockMinutes > 0 && outOfTime === 'dice-down'
    ? 'Out of time is dice down: you make no more moves or attacks, and your opponent plays on.'
    : 'Out of time is a loss.';
}
