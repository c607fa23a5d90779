import { count } from '@sandtable/engine';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** A long wait, roughly: "6 days", "30 hours", "5 minutes". */
export function describeWait(milliseconds: number): string {
  if (milliseconds >= 2 * DAY_MS) return count(Math.round(milliseconds / DAY_MS), 'day');
  if (milliseconds >= 2 * HOUR_MS) return count(Math.round(milliseconds / HOUR_MS), 'hour');
  return count(Math.ceil(milliseconds / MINUTE_MS), 'minute');
}
