import { count } from '@sandtable/engine';
import type { MatchView } from '@sandtable/protocol';

/** At most one of the two is above 0. */
export type ClockChoice = Pick<MatchView, 'clockMinutes' | 'clockDays'>;

export const UNTIMED: ClockChoice = { clockMinutes: 0, clockDays: 0 };

/** "60 min each" or "3 days a decision". Undefined if there are no clocks. */
export function describeClock({ clockMinutes, clockDays }: ClockChoice): string | undefined {
  if (clockDays > 0) return `${count(clockDays, 'day')} a decision`;
  return clockMinutes > 0 ? `${clockMinutes} min each` : undefined;
}
