import type { StoredRound } from '../storage/tournaments.ts';

const MOST_NOTICE_MS = 24 * 60 * 60_000;

/** When a round's players are told that its deadline is near: with a fifth of its time left, and at most a day. */
export function reminderFor({ startedAt, deadline }: StoredRound): number | null {
  return deadline === null
    ? null
    : Math.round(deadline - Math.min(MOST_NOTICE_MS, (deadline - startedAt) / 5));
}
