import type { Histories, History } from '../history.ts';
import { sum } from '../sum.ts';

const MOST_LEAN = 2;

/** How many more times an entrant has had the first seat than the second. */
export function leanOf({ seats }: History): number {
  return sum(seats, (seat) => (seat === 0 ? 1 : -1));
}

/** Whether one of two entrants would be left with three more games in one seat than in the other. */
export function clash(one: number, other: number): boolean {
  return Math.min(one, other) >= MOST_LEAN || Math.max(one, other) <= -MOST_LEAN;
}

/** The first seat goes to whoever has had it less, and then to whoever did not have it last. */
export function seated(higher: string, lower: string, historyOf: Histories): readonly [string, string] {
  const [one, other] = [historyOf(higher), historyOf(lower)];
  const lastSeat = ({ seats }: History): number => seats.at(-1) ?? 0.5;
  const claim = leanOf(other) - leanOf(one) || lastSeat(one) - lastSeat(other) || lastSeat(one) - 0.5;
  return claim >= 0 ? [higher, lower] : [lower, higher];
}
